champion_program(champion-engine champion-engine engine)
