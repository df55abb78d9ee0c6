## Limits

limit-name = A name may have up to { $limit } characters.
limit-id = An ID may have up to { $limit } characters.
limit-email = An email may have up to { $limit } characters.
limit-group = A group may have up to { $limit } characters.
