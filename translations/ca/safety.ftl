stepper-number = Escriu el nombre: { $name }
