champion_program(champion-bake bake shapes)
