server:
  - input-required-result-basic-sampling # Sampling.
  - input-required-result-capability-check # Expects a sampling request.
  - input-required-result-multiple-input-requests # Expects sampling and a text field in one round.
  - input-required-result-basic-elicitation # Asks for a name; core asks only yes or no.
  - input-required-result-ignore-extra-params # Sends a name that was never asked for, and expects it to count.
  - input-required-result-multi-round # Two rounds of text fields.
  - input-required-result-non-tool-request # A prompt that asks for a text field.
  - server-stateless:sep-2575-server-rejects-undeclared-capability # Its fixture is a tool that needs sampling.
  - server-stateless:sep-2575-missing-capability-http-400 # The same fixture.
