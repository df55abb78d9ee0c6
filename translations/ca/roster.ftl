## Limits

limit-name = Un nom pot tenir fins a { $limit } caràcters.
limit-id = Un ID pot tenir fins a { $limit } caràcters.
limit-email = Un correu pot tenir fins a { $limit } caràcters.
limit-group = Un grup pot tenir fins a { $limit } caràcters.
