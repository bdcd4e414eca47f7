# Logs that do not show the real error.
errors:
- id: translated-messages
  signs: |-
    : 错误：
    : 致命错误：
    : エラー:
    : ошибка:
    : erreur:
    : Fehler:
  vague: yes
  when: "!real_error"
  cause: The compiler's messages are translated, and the shim reads only English.
  try: LANGUAGE=en {again}
- id: only-the-last-lines
  about: ABOUT_TARGETS
  signs: |-
    Error compiling objects for extension
    Error building extension '
    CalledProcessError: Command '
    command '*' failed with exit
    subprocess-exited-with-error
    Failed building wheel for
    failed to run custom build command
    Error generating file
    detected in the compilation of
    ld returned 1 exit status
    linker command failed with exit code
    ninja: build stopped
    recipe for target * failed
    Command errored out with exit status
    metadata-generation-failed
    Failed to build installable wheels
    Could not build wheels for
    Configuring incomplete, errors occurred
    make*] Error
  when: "!run !real_error"
  vague: yes
  is_aftermath: yes
  cause: This line only says that a step failed. The step's own error is earlier in the output, or in a log of its own.
  try: "{fit}  # shows the error, and may repair it"
- id: repair-did-not-help
  signs: "nvcc-shim: the errors above remain after this repair"
  vague: yes
  cause: The repair was not enough for this source. Use the CUDA and torch releases that the project names, or change the
    source.
