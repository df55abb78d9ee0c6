//! Computer players and the Quixo solver. They see only what their seat may see.
