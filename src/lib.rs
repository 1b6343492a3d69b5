//! The runtime of generated code.
#![no_std]
