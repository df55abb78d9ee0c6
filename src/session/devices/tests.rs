mod joining;
mod pastimes;
mod tables;
