netloupe_tests(model)
