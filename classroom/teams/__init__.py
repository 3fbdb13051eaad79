"""Teams, and the class tablets that children share."""
