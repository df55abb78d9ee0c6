stepper-number = Type the number: { $name }
