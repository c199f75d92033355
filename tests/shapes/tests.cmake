champion_tests(shapes USES shapes)
