//! The computer's levels and hints in words.
