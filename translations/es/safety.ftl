stepper-number = Escribir el número: { $name }
