/** A Spring Boot service that solves and judges games. */
@NullMarked
package org.example.service;

import org.jspecify.annotations.NullMarked;
