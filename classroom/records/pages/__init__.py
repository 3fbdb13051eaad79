"""The pages about what a class has scored."""
