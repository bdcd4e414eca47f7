"""Judges one generated command by what the real nvcc says that it would do."""

import re
import shlex

from generate import DECOY, SOURCES, generate, spell
from workspace import Failure, require

PREFIXES = {"elf": "sm_", "ptx": "compute_", "nvvm": "lto_"}
LINK_OR_NO_IMAGES = {"-M", "-E", "a.o", "--version"}
SINGLE_OUTPUT = {"-ptx", "-optix-ir", "-cubin", "--cubin"}

# Known names, combined in a way that no rule mends.
WRONG_COMBINATION = re.compile(
    r"not allowed when compiling for (multiple|a virtual)|'-dlto' conflicts with"
    r"|(Incompatible|Senseless) code generation|must be a virtual code architecture"
    r"|Cannot use '-arch=\w+' with '--gpu-code"
)
# Some modes refuse lto_N whatever N is. With -dlto, 11.2 prints stray bytes in place of N.
LTO_MISUSED = re.compile(
    r"Cannot use '-.*lto|'-gencode lto' is not compatible|architecture 'lto_(?!\d\d+[af]?')"
)
IMPOSSIBLE_PAIR = re.compile(r"asks for (sm_\w+), which cannot be built from (compute_\d+[af])")


def notice_for(notes):
    """One line, and then one for each warning."""
    warnings = [note for note in notes if note.startswith("warning: ")]
    line = "; ".join(note for note in notes if note not in warnings)
    return "".join(f"nvcc-shim: {text}\n" for text in [line, *warnings] if text)


def refusal(result):
    lines = [line for line in result.stderr.splitlines() if line.startswith("nvcc fatal")]
    return lines[0] if lines else f"exit status {result.status}"


def images_in(output):
    images = {PREFIXES[kind] + sm for kind, sm in re.findall(r"kind=(\w+),sm=(\w+)", output)}
    if "fatbinary" in output:
        return images
    built = re.findall(r"(?:ptxas -arch|nvlink .*--arch)=(sm_\w+)", output)
    lto = re.findall(r'cicc.* -arch compute_(\w+).* -o "k.ltoir"', output)
    ptx = re.findall(r"cicc.* -arch (compute_\w+)", output)
    return set(built or ["lto_" + number for number in lto] or ptx)


def new_target_options(argv):
    """The options that the shim wrote, which always have these forms."""
    options = []
    for before, word in zip([""] + argv, argv):
        if re.fullmatch(r"-(arch|code)=[\w,-]+", word) and DECOY not in word:
            options.append(word)
        elif before == "-gencode":
            options += [before, word]
    return options


class Trial:
    def __init__(self, workspace, random):
        self.workspace = workspace
        self.command = generate(random)
        self.mode = set(self.command.mode)
        self.arguments, self.variables, self.files = spell(self.command)
        self.variables["NVCC_SHIM_GPUS"] = self.command.gpus
        self.compare_mode_off = random.random() < 0.25
        self.fitting = random.choice(["keep"] * 4 + ["cover", "only"])
        self.variables["NVCC_SHIM_TARGETS"] = self.fitting
        self.start = ["--dryrun", "-ccbin", str(workspace.host_stub)]

    def describe(self):
        words = [f"{name}={shlex.quote(value)}" for name, value in self.variables.items()]
        lines = [" ".join(words + ["nvcc", shlex.join(self.arguments)])]
        return "\n    ".join(lines + [f"{name}: {text!r}" for name, text in self.files.items()])

    def with_targets(self, options, cubin="-cubin"):
        """nvcc alone, on the same files and variables but with `options` as the only targets."""
        arguments, variables, files = spell(self.command, with_targets=False, cubin=cubin)
        self.workspace.write(files)
        argv = [self.workspace.nvcc, *self.start, *options, *arguments]
        return self.workspace.run(argv, variables)

    def fails_whatever_the_targets(self):
        return self.with_targets(["-arch=sm_80"]).status != 0

    def check_images(self, claim, output):
        built, claimed = images_in(output), set(claim["images"])
        if "a.o" in self.mode and "-cubin" not in self.mode:
            # A link makes machine code only.
            claimed = {image for image in claimed if image.startswith("sm_")}
        elif self.mode & LINK_OR_NO_IMAGES or ("k.cpp" in self.mode and "-x" not in self.mode):
            return
        elif self.mode & {"-cubin", "--cubin"} and "fatbinary" not in output:
            # From a plain arch, ptxas is told sm_N for sm_Nf.
            built, claimed = ({name.rstrip("f") for name in names} for names in (built, claimed))
        require(built == claimed, f"explain claims {sorted(claimed)}, nvcc builds {sorted(built)}")

    def uses_hidden_gpus(self):
        """Only the shim sees the GPUs of NVCC_SHIM_GPUS, so only it knows what `native` means."""
        native = any(option.words[-1].endswith("native") for option in self.command.targets)
        return native and self.command.gpus != "none"

    def has_code_option(self):
        return any(option.is_named("-code", "--gpu-code") for option in self.command.targets)

    def has_several_images(self):
        text = " ".join(word for option in self.command.targets for word in option.words)
        return (
            len(self.command.targets) > 1
            or "all" in text
            or len(re.findall(r"\d[\d.]+", text)) > 2
            or (self.uses_hidden_gpus() and "," in self.command.gpus)
        )

    def may_be_beyond_the_rules(self, why):
        if "-dlto compile" in why:
            return "-dlto" in self.mode and "a.o" not in self.mode
        if "only with -dc" in why:
            return "-dc" not in self.mode
        if "--cubin needs a real target" in why:
            return bool(self.mode & {"-cubin", "--cubin"})
        if "takes one target" in why:
            return bool(self.mode & (SINGLE_OUTPUT | {"-ltoir"})) and (
                self.has_several_images() or bool(self.command.doubts)
            )
        return bool(self.command.doubts)

    def is_wrong_combination(self, stderr):
        # Up to 12.0, that is how nvcc refuses -code in a -dlto compile.
        if "Segmentation fault" in stderr:
            return self.has_code_option()
        # It calls even a target that it has unsupported, when that is paired with the wrong f arch.
        name = re.search(r"Unsupported gpu architecture '(\w+_\d+[af]?)'", stderr)
        if name and "mismatch" in self.command.doubts and not LTO_MISUSED.search(stderr):
            alone = [self.workspace.nvcc, *self.start, "-dc", "k.cu", f"-arch={name[1]}"]
            return self.workspace.run(alone, {}).status == 0
        return WRONG_COMBINATION.search(stderr) or LTO_MISUSED.search(stderr)

    def check_rewritten(self, claim, alone, behind):
        on_request = self.fitting != "keep" and self.command.gpus != "none"
        require(alone.status != 0 or self.uses_hidden_gpus() or on_request, "a valid command was rewritten")
        notice = notice_for(claim["notes"])
        require(notice and behind.stderr.startswith(notice), f"the notice is not {notice!r}: {behind.stderr!r}")
        stderr = behind.stderr.removeprefix(notice)
        if behind.status != 0:
            excused = self.fails_whatever_the_targets()
            require(excused, f"{shlex.join(claim['argv'])} is refused: {refusal(behind)}")
            return "refused"
        self.check_images(claim, stderr)
        options, cubin = new_target_options(claim["argv"]), "-cubin"
        if "--fatbin" in claim["argv"]:
            cubin = "--fatbin"
            options += [] if "-o" in self.mode else ["-o", "k.cubin"]
        expected = self.with_targets(options, cubin)
        # A device link of old code gets this one; device_link.bats tests when.
        if "--ignore-host-info" in claim["argv"]:
            stderr = stderr.replace(" --ignore-host-info", "")
        for ours, theirs in zip(stderr.splitlines(), expected.stderr.splitlines()):
            require(ours == theirs, f"other arguments changed:\n    {theirs}\n    {ours}")
        require(behind._replace(stderr=stderr) == expected, "other arguments changed the steps")
        return "rewritten"

    def is_refused_by_ptxas(self, notes, alone):
        """A dry run passes some pairs of suffixed targets that a real one does not."""
        pair = IMPOSSIBLE_PAIR.search(" ".join(notes))
        if not pair or "#$ ptxas" not in alone.stderr:
            return False
        argv = [self.workspace.nvcc, "-cubin", "k.cu", f"-gencode=arch={pair[2]},code={pair[1]}"]
        return "ptxas fatal" in self.workspace.run(argv, {}).stderr

    def check_unchanged(self, claim, alone, behind):
        require(claim["argv"] == self.start + self.arguments and not claim["unset"], "changed")
        notice = notice_for(claim["notes"]) if behind.stderr.startswith("nvcc-shim: ") else ""
        require(behind == alone._replace(stderr=notice + alone.stderr), "nvcc acts differently")
        if alone.status == 0 and self.is_refused_by_ptxas(claim["notes"], alone):
            return "refused"
        if alone.status == 0:
            if not self.uses_hidden_gpus():
                expected = self.fitting == "only" and "no GPU is visible" in notice
                require(not notice or expected, f"a valid command got {notice!r}")
                require(claim["builds"], f"explain says that nvcc refuses: {claim['notes']}")
                self.check_images(claim, alone.stderr)
            return "unchanged"
        if notice and "so no target is dropped" not in notice:
            excused = self.may_be_beyond_the_rules(notice)
        else:
            excused = self.is_wrong_combination(alone.stderr)
        if not (excused and not claim["builds"]) and not self.fails_whatever_the_targets():
            require(not claim["builds"], f"explain approves, but: {refusal(alone)}")
            require(excused, f"not mended: {notice}{refusal(alone)}")
        require(claim["builds"] or not claim["images"], "explain describes what is not built")
        return "refused"

    def check_mode_off(self, alone):
        variables = {**self.variables, "NVCC_SHIM_MODE": "off", "NVCC_SHIM_GPUS": "none"}
        claim = self.workspace.explain(self.start + self.arguments, variables)
        agrees = claim["builds"] == (alone.status == 0)
        excused = not agrees and (
            self.fails_whatever_the_targets()
            if claim["builds"]
            else self.is_refused_by_ptxas(claim["notes"], alone)
        )
        require(agrees or excused, f"in mode off explain says {claim['notes']}: {refusal(alone)}")

    def judge(self):
        workspace, arguments = self.workspace, self.start + self.arguments
        workspace.write(self.files)
        claim = workspace.explain(arguments, self.variables)
        alone = workspace.run([workspace.nvcc, *arguments], self.variables)
        behind = workspace.run([workspace.link, *arguments], self.variables)
        if self.compare_mode_off:
            self.check_mode_off(alone)
        check = self.check_rewritten if claim["changed"] else self.check_unchanged
        return check(claim, alone, behind)


def check(workspace, random):
    """Returns "unchanged", "rewritten" or "refused", or raises Failure."""
    workspace.write({name: "" for name in SOURCES if not (workspace.folder / name).exists()})
    trial = Trial(workspace, random)
    try:
        return trial.judge()
    except Failure as failure:
        raise Failure(f"{failure}\n    {trial.describe()}") from None
