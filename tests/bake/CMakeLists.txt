add_tests(bake baking)
