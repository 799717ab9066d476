// Package hosted fetches networks and tables for the npm package, whose engine is built without them so that it starts sooner.
//
// That is the build for GOOS=js with the tag zar_simd. Every other build embeds its files, and does not use this package.
package hosted
