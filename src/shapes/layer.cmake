champion_layer(shapes USES rules LIBRARIES glm::glm meshoptimizer::meshoptimizer)
# Every build runs this code to bake the pieces, which takes too long without optimisation.
target_compile_options(shapes PRIVATE $<$<CONFIG:Debug>:-O2>)
