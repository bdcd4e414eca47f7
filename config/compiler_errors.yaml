# How gcc, clang, nvcc and the linkers word their errors; compiled into the program. Every kind of
# quote is read as ', and a star stands for any text.

# What comes between an error's place and its message. The earliest in a line counts.
markers:
- {text: ": fatal error: "}
- {text: ": catastrophic error: "}
- {text: ": error: "}
- {text: ": error #", skips_to: ": "}
- {text: " error   : "}
- {text: " fatal   : "}
- {text: " error : "}
- {text: " fatal : "}
- {text: "mold: fatal: "}
# Linkers do not say "error", so these are the start of the message too.
- {text: ": undefined reference to ", is_message: "yes"}
- {text: ": multiple definition of ", is_message: "yes"}
- {text: ": cannot find ", is_message: "yes"}
- {text: ": hidden symbol ", is_message: "yes"}
- {text: ": relocation ", is_message: "yes"}

# Messages that say what is missing. The first that matches counts.
forms:
# nvcc
- {text: "identifier '{name}' is undefined*"}
- {text: "namespace '{scope}' has no member *'{name}'*"}
- {text: "class '{scope}' has no member *'{name}'*"}
- {text: "struct '{scope}' has no field '{name}'*"}
- {text: "enum '{scope}' has no member '{name}'*"}
- {text: "the global scope has no '{name}'*"}
- {text: "{name} is not a template"}
- {text: "incomplete type '{name}' is not allowed*"}
- {text: "cannot open source file '{file}'*"}
# gcc
- {text: "'{name}' in namespace '{scope}' does not name a *"}
- {text: "'{name}' in '{scope}' does not name a *"}
- {text: "'{name}' does not name a *"}
- {text: "'{name}' is not a member of '{scope}'*"}
- {text: "'{name}' has not been declared in '{scope}'*"}
- {text: "'{name}' has not been declared*"}
- {text: "'{name}' was not declared in this scope*"}
- {text: "'{name}' undeclared *"}
- {text: "there are no arguments to '{name}' that depend on a template parameter*"}
- {text: "'{scope}' *has no member named '{name}'*"}
- {text: "aggregate '{name} *' has incomplete type*"}
- {text: "invalid use of *type '{name}'*"}
- {text: "{file}: No such file or directory"}
- {text: "{file}: no such file or directory"}
# glibc translates these words even where gcc's own messages are English.
- {text: "{file}: 没有那个文件或目录"}
- {text: "{file}: 沒有此一檔案或目錄"}
- {text: "{file}: そのようなファイル*"}
- {text: "{file}: 그런 파일이나 *"}
- {text: "{file}: Нет такого файла*"}
- {text: "{file}: Datei oder Verzeichnis nicht gefunden"}
- {text: "{file}: Aucun fichier ou dossier*"}
- {text: "{file}: No existe el *"}
- {text: "{file}: Arquivo ou diretório *"}
# These name nothing, but the caret below them follows the name.
- {text: "expected template-name before *", is_before_caret: "yes"}
- {text: "expected class-name before *", is_before_caret: "yes"}
# gcc and clang
- {text: "unknown type name '{name}'*"}
- {text: "implicit declaration of function '{name}'*"}
# clang
- {text: "call to undeclared *function '{name}'*"}
- {text: "use of undeclared identifier '{name}'*"}
- {text: "no * named '{name}' in *'{scope}'*"}
- {text: "no * named '{name}'*"}
- {text: "unknown template name '{name}'*"}
- {text: "variable has incomplete type '{name}'*"}
- {text: "'{file}' file not found*"}
# linkers
- {text: "undefined reference to '{name}'*"}
- {text: "hidden symbol '{name}' *isn't defined*"}
- {text: "undefined *symbol: {name}"}
- {text: "Undefined reference to '{name}'*"}
