server:
  - logging-set-level # Protocol logging. Core logs to stderr and the audit log.
  - tools-call-with-logging # Protocol logging.
  - tools-call-sampling # Sampling.
  - tools-call-elicitation # Asks for a name and an email address; core asks only yes or no.
  - elicitation-sep1034-defaults # A form with defaults.
  - elicitation-sep1330-enums # A form with lists of choices.
