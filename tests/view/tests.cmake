champion_tests(view WINDOW USES view2d view3d)
