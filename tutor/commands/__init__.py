"""The commands of `tutor`, one group to a file. Each imports what is slow only when it runs."""
