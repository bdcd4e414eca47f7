"""Makes random nvcc commands, spread over arguments, options files and the two variables."""

from dataclasses import dataclass, field

NUMBERS = [20, 21, 30, 35, 50, 52, 53, 60, 61, 70, 72, 75, 80, 86, 87, 88, 89, 90]
NUMBERS += [100, 101, 103, 107, 110, 120, 121, 130]
COMMON = [75, 80, 86]
KEYWORDS = ["native", "all", "all-major"]
GPUS = ["none"] * 5 + ["3.5", "6.1", "8.6", "8.7", "9.0", "10.3", "11.0", "12.0", "7.5,12.1"]

MODES = ["-c k.cu"] * 4 + ["-dc k.cu"] * 4 + [
    "-fatbin k.cu", "k.cu -o app", "-M k.cu", "-E k.cu", "-ptx k.cu", "--cubin k.cu",
    "-cubin k.cu -o k.bin", "-dlink a.o", "-dlink -cubin a.o", "a.o -o app", "-dlink -dlto a.o",
    "-dc -dlto k.cu", "-dc -dlto -x cu k.cpp", "-dc -dlto k.cpp", "-ltoir -dlto -dc k.cu",
    "-optix-ir k.cu", "-lib k.cu", "--version",
]  # fmt: skip
SOURCES = ["k.cu", "k.cpp", "a.o"]

# No rewrite chooses sm_199, so these values cannot be taken for the shim's own options.
DECOY = "sm_199"
OTHER_OPTIONS = [
    ["-O3"], ["-std=c++14"], ["-lineinfo"], ["--use_fast_math"], ["-I", "dir with space"],
    ["-Xcompiler", "-fPIC,-Wall"], ["-Xptxas=-v"], ["-maxrregcount", "64"],
    ["-Xcompiler", f"-arch={DECOY}"], ["-Xcudafe", f"-arch={DECOY}"], ["-D", f"-code={DECOY}"],
    ["--linker-options", "-cubin"], ["-Xcompiler", "-optf"], ["-MT", f"-arch={DECOY}"],
]  # fmt: skip

# Pieces of a -D value. The wild ones may leave a group open, so they come last in their text.
TAME = ["a", "1", "=", "'", "#", "(x)", "é", '"x y"', '""', "[1]", "]", '"["', '"a,b"']
TAME += [",B", "\\n"]
TAME_IN_FILE = TAME + ["\\ ", "\\\\", '\\"q\\"', '\\\\\\"q\\\\\\"', "\\[2,C\\]"]
TAME_IN_FILE += ["[3\\]4]", "\\\\,", '"\n"']
WILD = ['"', '"', '\\"', "[", "]", "\\", "\\\\", " -DW", "x", "\\[", "\\]"]


@dataclass
class Option:
    words: list
    is_target: bool = False
    verbatim: bool = False  # already spelled for the file or variable that holds it
    contents: list = None  # the options in the file that this one names

    def is_named(self, *names):
        return self.words[0].split("=")[0] in names


@dataclass
class Command:
    mode: list
    gpus: str
    prepend: list = field(default_factory=list)
    argv: list = field(default_factory=list)
    append: list = field(default_factory=list)
    separator: str = " "
    targets: list = field(default_factory=list)
    # Why the shim may decline to mend it; empty if the rules cover all of it.
    doubts: set = field(default_factory=set)


def quote_for_file(word):
    return '"' + word.replace("\\", "\\\\") + '"' if not word or set(word) & set(' [\\') else word


def spell(command, with_targets=True, cubin="-cubin"):
    """Returns (arguments, variables, files). Any other `cubin` replaces that flag."""
    files = {}

    def words_of(options, quote):
        words = []
        for option in options:
            if option.contents is not None:
                name = option.words[-1].split("=")[-1]
                files[name] = command.separator.join(words_of(option.contents, quote_for_file))
            if option.words in (["-cubin"], ["--cubin"]) and cubin != "-cubin":
                words.append(cubin)
            elif with_targets or not option.is_target:
                words += option.words if option.verbatim else map(quote, option.words)
        return words

    variables = {
        "NVCC_PREPEND_FLAGS": " ".join(words_of(command.prepend, str)),
        "NVCC_APPEND_FLAGS": "\t".join(words_of(command.append, str)),
    }
    return words_of(command.argv, str), {k: v for k, v in variables.items() if v}, files


class Generator:
    def __init__(self, random):
        self.random = random
        self.pick = random.choice
        self.command = Command(self.pick(MODES).split(), self.pick(GPUS))
        self.conservative = self.chance(0.3)
        self.files = 0

    def chance(self, probability):
        return self.random.random() < probability

    def number(self, at_least=0):
        pool = COMMON if self.conservative or self.chance(0.15) else NUMBERS
        return self.pick([number for number in pool if number >= at_least] or [at_least])

    def may_name_lto(self):
        return bool({"-dc", "-c", "-M", "-fatbin"} & set(self.command.mode))

    def suffix(self, number):
        return self.pick(["", "", "a"] + ["f"] * (number >= 100)) if number >= 90 else ""

    def name(self, kind, number, suffix=""):
        if self.chance(0.93):
            return f"{kind}_{number}{suffix}"
        if self.chance(0.2):
            self.command.doubts.add("nonsense")
            return self.pick([f"{kind}_", f"{kind}_{number}00"])
        return self.pick([
            f"{kind}_{number // 10}.{number % 10}{suffix}", f"{kind.upper()}_{number}{suffix}",
            f"{kind}{number}{suffix}", f"[{kind}_{number}{suffix}]", f"'{kind}_{number}{suffix}'",
        ])  # fmt: skip

    def code(self, number, suffix):
        kind = self.pick(["sm"] * 6 + ["compute"] * 3 + ["lto"] * self.may_name_lto())
        if kind == "compute" or self.chance(0.7):
            return self.name(kind, number, suffix)
        other = self.number(at_least=number if self.chance(0.9) else 0)
        if suffix or other < number:
            self.command.doubts.add("mismatch")
        return self.name(kind, other, self.suffix(other))

    def source_and_codes(self):
        number = self.number()
        suffix = self.suffix(number)
        kind = "compute" if self.chance(0.95) else "sm"
        codes = [self.code(number, suffix) for _ in range(self.pick([1, 1, 1, 2, 3]))]
        return self.name(kind, number, suffix), codes

    def option(self, short, long, value):
        name = self.pick([short, short, long])
        forms = [[f"{name}={value}"]] * 15 + [[name, value]] * 14
        # After -x a stray word is a source, which a dry run accepts without opening it.
        forms += [[f"{name}=", value]] * ("-x" not in self.command.mode)
        return Option(self.pick(forms), is_target=True)

    def arch(self, value):
        return self.option("-arch", "--gpu-architecture", value)

    def gencode(self):
        source, codes = self.source_and_codes()
        lists = ["[%s]", '"%s"'] * 4 + ["%s"] * (1 if len(codes) > 1 else 24)
        code = "code=" + self.pick(lists) % ",".join(codes)
        forms = [f"arch={source},{code}"] * 12
        forms += [f"{code},arch={source}", f"arch={source},,{code},"]
        return self.option("-gencode", "--generate-code", self.pick(forms))

    def target_options(self):
        roll = self.random.random()
        if roll < 0.5:
            return [self.gencode()]
        if roll < 0.6:
            source, codes = self.source_and_codes()
            return [self.arch(source), self.option("-code", "--gpu-code", ",".join(codes))]
        if roll < 0.68:
            return [self.arch(self.pick(KEYWORDS))]
        number = self.number()
        suffix = self.suffix(number)
        if roll < 0.71:
            return [self.arch(self.pick([f"{number}{suffix}", f"sm_{number}{suffix}+PTX"]))]
        kind = self.pick(["sm"] * 5 + ["compute"] + ["lto"] * self.may_name_lto())
        return [self.arch(self.name(kind, number, suffix))]

    def define(self, pieces):
        value = "".join(self.random.choices(pieces, k=self.random.randint(1, 4)))
        return Option([f"-DV{self.random.randrange(100)}={value}"], verbatim=True)

    def decorate(self, options, pieces, wild):
        for _ in range(self.pick([0, 1, 1, 2]) if options else 0):
            options.insert(self.random.randint(0, len(options)), self.define(pieces))
        return options + [self.define(WILD)] if wild and options and self.chance(0.15) else options

    def in_file(self, options):
        self.files += 1
        name = f"options{self.files}.txt"
        contents = self.decorate(self.with_files(options, 0.25), TAME_IN_FILE, wild=True)
        words = self.pick([["-optf", name], ["--options-file", name], [f"--options-file={name}"]])
        return Option(words, contents=contents)

    def with_files(self, options, probability):
        if not options or not self.chance(probability):
            return options
        start = self.random.randrange(len(options))
        end = self.random.randint(start + 1, len(options))
        return options[:start] + [self.in_file(options[start:end])] + options[end:]

    def mode_options(self):
        options = []
        for word in self.command.mode:
            if options and options[-1].words in (["-o"], ["-x"]):
                options[-1].words.append(word)
            else:
                options.append(Option([word]))
        return options

    def variable(self, options):
        """Takes some of `options` for a variable, where a word cannot hold a bare space."""
        fitting = [option for option in options if " " not in "".join(option.words)]
        taken = self.random.sample(fitting, min(len(fitting), self.pick([0] * 6 + [1, 2, 3])))
        options[:] = [option for option in options if all(option is not t for t in taken)]
        return self.decorate(self.with_files(taken, 0.2), TAME + ['"\\"q\\""'], wild=True)

    def generate(self):
        command = self.command
        narrow = {"-ptx", "-optix-ir", "-cubin", "--cubin", "-dlto"} & set(command.mode)
        for _ in range(self.pick([1] * 6 + [2] if narrow else [0] + [1, 1, 2, 2, 3, 4] * 4)):
            command.targets += self.target_options()
        archs = sum(option.is_named("-arch", "--gpu-architecture") for option in command.targets)
        if archs > 1 and any(option.is_named("-code", "--gpu-code") for option in command.targets):
            command.doubts.add("mismatch")
        options = self.mode_options() + command.targets
        options += map(Option, self.random.sample(OTHER_OPTIONS, self.pick([0, 1, 2, 3])))
        self.random.shuffle(options)
        command.prepend = self.variable(options)
        command.append = self.variable(options)
        command.argv = self.decorate(self.with_files(options, 0.4), TAME, wild=False)
        command.separator = self.pick([" ", "\n", "\r\n", " \t"])
        return command


def generate(random):
    return Generator(random).generate()
