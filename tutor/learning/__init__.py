"""Progress, the learning path, quizzes and teaching plans."""
