mod joining;
mod leaving;
mod pastimes;
mod tables;
