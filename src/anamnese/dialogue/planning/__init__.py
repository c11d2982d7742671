"""From a scenario to a patient and the plan of a talk."""
