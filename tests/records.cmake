# The tests of the layers that keep the record of a game, and of the commands built on them.

target_link_libraries(support PUBLIC notation)
