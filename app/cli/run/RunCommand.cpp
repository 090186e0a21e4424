#include "app/cli/run/RunCommand.h"

#include "app/cli/run/RunOptions.h"

namespace netloupe::cli {
namespace {

void addRunningOptions(CLI::App& command, RunArguments& arguments)
{
    const OptionGroup running{command, Tr::tr("Running").toStdString()};
    running.text("--signature", "KEY", Tr::tr("Run this signature instead of the main graph"),
                 arguments.signature);
    running.choice("--arithmetic", arithmeticWords,
                   Tr::tr("Whose rounding a TFLite or circle model gets. Default: reference"),
                   arguments.arithmetic, 0);
    running.text("--items", "N[..M]", Tr::tr("Run only this item of the feeds, or the items N to M"),
                 arguments.items);
    running.flag("--reset-state", Tr::tr("Start each item with fresh variables and carried inputs"),
                 arguments.resetsState);
    running.flag("--all", Tr::tr("Keep every operator's outputs"), arguments.keepsAll);
    running.list("--keep", "PATTERN",
                 Tr::tr("Keep the intermediates whose keys match; * and ? are wildcards"),
                 arguments.keepPatterns);
    running.text(
        "--until", "NODE",
        Tr::tr(
            "Stop after this node, named by its index or by a tensor that it computes, and keep its outputs"),
        arguments.lastNode);
    running.list("--override", "INPUT",
                 Tr::tr("Use these values for an intermediate or a constant: KEY:@FILE or KEY:2,f32=1,2"),
                 arguments.overrides);
    running.flag("--stop-at-nan", Tr::tr("Stop at the first node that gives a NaN or an infinity; exit 2"),
                 arguments.stopsAtNonFinite);
    running.count("--memory-limit", "MiB",
                  Tr::tr("Refuse a run that needs more. Default: three quarters of the memory"),
                  arguments.memoryMebibytes);
    running.count("--threads", "N", Tr::tr("Default: one for each core"), arguments.threads);
}

void addResultOptions(CLI::App& command, RunArguments& arguments)
{
    const OptionGroup results{command, Tr::tr("Results").toStdString()};
    results.text("-o,--output", "OUT",
                 Tr::tr("Save the outputs and what is kept, in the format of OUT's extension"),
                 arguments.output);
    results.flag("--dequantize", Tr::tr("Save real values instead of stored ones"), arguments.dequantize);
    results.count("--top", "K", Tr::tr("Print the K best classes of each output"), arguments.top);
    results.text("--labels", "FILE",
                 Tr::tr("Class names as lines, a table, JSON or YAML, instead of the model's own"),
                 arguments.labels);
    results.share("--threshold", Tr::tr("The lowest score of a detector's boxes; 0.4 by default"),
                  arguments.threshold);
    results.share("--overlap", Tr::tr("The intersection over union above which the worse of two boxes goes"),
                  arguments.overlap);
    CLI::Option* expect =
        results.text("--expect", "FILE", Tr::tr("Check the outputs against a bundle; exit 1 if they differ"),
                     arguments.expectation);
    results
        .flag("--test-case",
              Tr::tr("Run a package's own test case, or the one beside an ONNX model; exit 1 if it fails"),
              arguments.runsTestCase)
        ->excludes(expect)
        ->excludes("--inputs");
    results.tolerance("--atol",
                      Tr::tr("Absolute tolerance. Default: 1e-4, 1e-3 for a test case, and 0 for integers"),
                      arguments.absoluteTolerance);
    results.tolerance("--rtol",
                      Tr::tr("Relative tolerance. Default: 1e-4, and 0 for a test case or with --atol"),
                      arguments.relativeTolerance);
    results.flag("--profile", Tr::tr("Print the time of each operator"), arguments.profile);
    results.count("--bench", "N", Tr::tr("Print the median time of N more runs"), arguments.benchRuns);
    results.flag("--json", Tr::tr("Print JSON"), arguments.json);
}

} // namespace

void addInputOptions(CLI::App& command, RunArguments& arguments)
{
    const OptionGroup inputs{command, Tr::tr("Inputs").toStdString()};
    inputs.list(
        "-i,--input", "INPUT",
        Tr::tr(
            "[NAME:]@FILE[:KEY] for a tensor, image, sound or folder of images, or [NAME:]2,2,f32=1,2,3,4. "
            "Repeat it for each input."),
        arguments.inputs);
    inputs.text("--inputs", "FILE",
                Tr::tr("A bundle (npz, HDF5, PopEF, an ONNX test_data_set folder) whose tensors bind by name "
                       "or position"),
                arguments.bundle);
    inputs.each("--random", "SEED", Tr::tr("Random values for the inputs that are not given"),
                [&](const QString& word) {
                    arguments.seed = parseValues(ElementType::UInt64, {}, {word}).as<std::uint64_t>()[0];
                });
    inputs.flag("--zeros", Tr::tr("Zeros for the inputs that are not given"), arguments.fillsWithZeros)
        ->excludes("--random");
    inputs.list("--input-shape", "INPUT", Tr::tr("Another shape for an input: [NAME:]1,128,128,3"),
                arguments.inputShapes);
    inputs.list("--set", "SYMBOL=N", Tr::tr("The size of a symbolic dimension"), arguments.symbols);
    inputs.flag("--convert",
                Tr::tr("Accept data of another type: its real values are quantised as the input needs"),
                arguments.convert);
    inputs.flag("--feed", Tr::tr("Take the first axis of each tensor from a file as the items of a feed"),
                arguments.firstAxisIsFeed);
    inputs
        .each("--carry", "OUTPUT INPUT",
              Tr::tr(
                  "That output is the next item's input, which starts as zeros unless it is given. Repeat it "
                  "for each pair."),
              [&](const QString& word) { arguments.carries << word; })
        ->type_size(2)
        ->take_all();
    inputs.count(
        "--sample-rate", "HZ",
        Tr::tr("The rate that the model takes; sound is resampled to it. Default: what the model says"),
        arguments.sampleRate);
    inputs.count(
        "--hop", "N",
        Tr::tr("Cut a longer sound or tensor into windows of the input's length, N apart; they are a feed"),
        arguments.hop);
    inputs.text(
        "--front-end", "MODEL|log-mel|mfcc",
        Tr::tr("Turn sound into frames of features, --hop apart, which are stacked to fill the input"),
        arguments.frontEnd);
    inputs.text(
        "--features", "NAME=N,...",
        Tr::tr(
            "The front end's window, fft, bands, coefficients, low, high, power and offset, and the stride "
            "of items in frames"),
        arguments.features);

    const OptionGroup images{command, Tr::tr("Images").toStdString()};
    images.choice("--image-range", "0..1|-1..1|0..255|raw",
                  Tr::tr("Where pixels go; raw stores their bytes. Default: what the model's metadata, "
                         "quantisation or first "
                         "nodes say, else a guess that is announced"),
                  arguments.image.range, 1);
    images.each("--mean", "R,G,B", Tr::tr("Subtracted after the range is applied"),
                [&](const QString& word) { arguments.image.mean = parseChannelNumbers(word); });
    images.each("--std", "R,G,B", Tr::tr("Divided by after that"),
                [&](const QString& word) { arguments.image.deviation = parseChannelNumbers(word); });
    images.flag("--bgr", Tr::tr("Put blue first"), arguments.image.bgr);
    images.choice("--resize", "stretch|crop|letterbox", Tr::tr("Default: stretch"), arguments.image.resize,
                  0);
    images.choice("--alpha", "drop|white|black",
                  Tr::tr("For an input without alpha: leave it out, or lay the picture on that ground"),
                  arguments.image.alpha, 1);
}

void addSampleOptions(CLI::App& command, RunArguments& arguments, QString& answersPath)
{
    const OptionGroup samples{command, Tr::tr("Labelled sets").toStdString()};
    samples.text("--truth", "FILE",
                 Tr::tr("The answers, if the set does not hold them: classes, COCO JSON, or a folder of YOLO "
                        "texts or of masks"),
                 answersPath);
    samples.text("--labels", "FILE",
                 Tr::tr("Class names as lines, a table, JSON or YAML, instead of the model's own"),
                 arguments.labels);
    samples.text("--items", "N[..M]", Tr::tr("Only this item of the feeds, or the items N to M"),
                 arguments.items);
    samples.count("--threads", "N", Tr::tr("Default: one for each core"), arguments.threads);
}

void addRunCommand(CLI::App& app, int& exitStatus)
{
    const auto arguments = std::make_shared<RunArguments>();
    CLI::App& run = *app.add_subcommand(
        "run", Tr::tr("Run a model or a package on inputs that you choose").toStdString());
    OptionGroup{run, "Positionals"}
        .text("MODEL", "", Tr::tr("A model, a package, or FILE:KEY for a model in a blob"), arguments->model)
        ->required();
    addInputOptions(run, *arguments);
    addRunningOptions(run, *arguments);
    addResultOptions(run, *arguments);
    run.footer(Tr::tr("Examples:\n"
                      "  netloupe-cli run model.tflite -i @photo.jpg --top 5\n"
                      "  netloupe-cli run model.tflite --inputs in.npz --all -o every_tensor.npz\n"
                      "  netloupe-cli run model.tflite --random 0 --profile")
                   .toStdString());
    run.callback([arguments, &exitStatus] { exitStatus = executeRun(*arguments); });
}

} // namespace netloupe::cli
