//! What a teacher does with classes, lessons and rounds.
