## Limits

limit-name = Un nombre puede tener hasta { $limit } caracteres.
limit-id = Un ID puede tener hasta { $limit } caracteres.
limit-email = Un correo puede tener hasta { $limit } caracteres.
limit-group = Un grupo puede tener hasta { $limit } caracteres.
