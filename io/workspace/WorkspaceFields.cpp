#include "io/workspace/WorkspaceFields.h"

#include "io/workspace/JsonFields.h"

namespace netloupe {
namespace {

constexpr JsonFields::Path asPath;
constexpr JsonFields::Range asIndex{-1, std::numeric_limits<int>::max()};
constexpr JsonFields::Range asPosition{0, 1e15};
constexpr JsonFields::Range asCoordinate{-1e9, 1e9};
constexpr JsonFields::AtMost upToInputs{1000};
constexpr JsonFields::AtMost upToFiles{10'000};
constexpr JsonFields::AtMost upToKeys{10'000};

JsonFields::Names oneOf(const char* names)
{
    return QString(names).split(' ');
}

void describePlace(JsonFields& field, Place& place)
{
    field("model", place.model, asIndex);
    field("graph", place.graph, asIndex);
}

} // namespace

// JsonFields finds these through their arguments, which it cannot do in an unnamed namespace.

static void describeFields(JsonFields& field, DataChoice& data)
{
    field("path", data.path, asPath);
    field("key", data.key);
    field("from_run", data.isFromRun);
}

static void describeFields(JsonFields& field, ImageChoice& image)
{
    field("resize", image.resize, oneOf("stretch crop letterbox"));
    field("range", image.range, oneOf("auto 0..1 -1..1 0..255 raw"));
    field("alpha", image.alpha, oneOf("auto drop white black"));
    field("mean", image.mean);
    field("std", image.deviation);
    field("bgr", image.bgr);
}

static void describeFields(JsonFields& field, InputChoice& input)
{
    field("key", input.key);
    field("source", input.source, oneOf("auto random zeros typed data sample_rate"));
    field("data", input.data);
    field("seed", input.seed);
    field("values", input.values);
    field("shape", input.shape);
    field("convert", input.convert);
    field("first_axis_is_feed", input.firstAxisIsFeed);
    field("all_options", input.showsAllOptions);
    field("image", input.image);
    field("sample_rate", input.sequence.sampleRate);
    field("hop", input.sequence.hop);
    field("front_end", input.sequence.frontEnd, oneOf("none log_mel mfcc model"));
    field("front_end_model", input.sequence.frontEndPath, asPath);
    field("features", input.sequence.features);
    field("carried_from", input.sequence.carriedFrom);
}

static void describeFields(JsonFields& field, RunChoices& run)
{
    field("signature", run.signature);
    field("inputs", run.inputs, upToInputs);
    field("overrides", run.overrides, upToInputs);
    field("symbols", run.symbols);
    field("items", run.items, oneOf("all current range"));
    field("item_range", run.itemRange);
    field("reset_state", run.resetsState);
    field("keep", run.kept, upToInputs);
    field("labels", run.labelPath, asPath);
    field("expect", run.expected.path, asPath);
    field("threads", run.limits.threads, JsonFields::Range{0, RunLimits::maxThreads});
    field("memory_limit_mib", run.limits.mebibytes, JsonFields::Range{0, RunLimits::maxMebibytes});
    field("stop_at_nan", run.limits.stopsAtNonFinite);
    field("arithmetic", run.arithmetic, QString(arithmeticWords).split('|'));
}

static void describeFields(JsonFields& field, std::pair<QString, ResultKind>& output)
{
    field("key", output.first);
    field("kind", output.second, oneOf("auto classes mask boxes pose numbers"));
}

static void describeFields(JsonFields& field, ResultChoices& results)
{
    std::vector<std::pair<QString, ResultKind>> outputs(results.kinds.begin(), results.kinds.end());
    field("outputs", outputs, upToInputs);
    results.kinds = {outputs.begin(), outputs.end()};
    field("threshold", results.threshold, JsonFields::Range{0, 1});
}

static void describeFields(JsonFields& field, GraphViewState& view)
{
    describePlace(field, view.graph);
    field("x", view.centre.rx(), asCoordinate);
    field("y", view.centre.ry(), asCoordinate);
    field("zoom", view.zoom, JsonFields::Range{0, 100});
    field("folded", view.folds.isFoldedByDefault);
    field("except", view.folds.exceptions, upToKeys);
}

static void describeFields(JsonFields& field, FileState& file)
{
    field("path", file.path, asPath);
    field("run", file.run);
    field("results", file.results);
    field("graphs", file.graphs, upToKeys);
    field.require("path", file.path);
}

static void describeFields(JsonFields& field, Location& location)
{
    field("path", location.path, asPath);
    field("key", location.key);
    field("is_entry", location.isEntry);
    describePlace(field, location.place);
    field("node", location.place.node, asIndex);
}

static void describeFields(JsonFields& field, SeriesState::Added& added)
{
    field("path", added.path, asPath);
    field("key", added.key);
}

static void describeFields(JsonFields& field, SeriesState::Line& line)
{
    field("source", line.source, asIndex);
    field("column", line.column, asIndex);
    field("plot", line.lane, asCoordinate);
    field("second_axis", line.isOnRight);
    field("shown", line.isShown);
}

static void describeFields(JsonFields& field, SeriesState& series)
{
    field("x", series.xChoice, JsonFields::Range{0, 1000});
    field("rate", series.rate);
    field("added", series.added, JsonFields::AtMost{100});
    field("lines", series.lines, upToKeys);
    field("analysis", series.analysis, oneOf("none spectrum spectrogram"));
    field("log_x", series.isLogarithmicX);
    field("log_y", series.isLogarithmicY);
}

static void describeFields(JsonFields& field, TensorViewState& view)
{
    field("page", view.page,
          oneOf("table line heat_map channels image overlay histogram per_channel items series auto"));
    field("stored", view.showsStored);
    field("part", view.part, oneOf("complex magnitude real imaginary phase"));
    field("key", view.key);
    field("first_axis_is_feed", view.firstAxisIsFeed);
    field("slice", view.slice);
    field("row_axis", view.projection.rowAxis, asIndex);
    field("column_axis", view.projection.columnAxis, asIndex);
    field("index", view.projection.index, JsonFields::AtMost{64}, asPosition);
    field("series", view.series);
}

static void describeFields(JsonFields& field, PinState& pin)
{
    field("path", pin.path, asPath);
    describeFields(field, pin.view);
    field("shown", pin.isShown);
}

static void describeFields(JsonFields& field, ComparisonState::Side& side)
{
    field("path", side.path, asPath);
    field("form", side.form, oneOf("current before_edits last_run"));
    field("arithmetic", side.arithmetic, QString(arithmeticWords).split('|'));
}

static void describeFields(JsonFields& field, std::pair<QString, QString>& keys)
{
    field("a", keys.first);
    field("b", keys.second);
}

static void describeFields(JsonFields& field, ComparisonState& comparison)
{
    field("a", comparison.sides[0]);
    field("b", comparison.sides[1]);
    field("mode", comparison.mode, oneOf("accumulated isolated weights changes"));
    field("metric", comparison.metric);
    field("signature", comparison.signature);
    field("inputs", comparison.inputs, upToInputs);
    field("items", comparison.items);
    field("reset_state", comparison.resetsState);
    field("true_classes", comparison.trueClassesPath, asPath);
    field("labels", comparison.labelPath, asPath);
    field("atol", comparison.tolerances[0]);
    field("rtol", comparison.tolerances[1]);
    field("pairs", comparison.pairedByHand, upToKeys);
}

static void describeFields(JsonFields& field, DeviceState& device)
{
    field("target", device.target, QString(targetWords).split('|'));
    field("ram", device.ram);
    field("flash", device.flash);
}

static void describeFields(JsonFields& field, SampleState& samples)
{
    field("path", samples.path, asPath);
    field("truth", samples.answersPath, asPath);
    field("labels", samples.labelsPath, asPath);
    field("pixels", samples.pixels);
    field("resize", samples.resize, oneOf("stretch crop letterbox"));
}

static void describeFields(JsonFields& field, RecipeState& recipe)
{
    field("form", recipe.form, oneOf("int8 int16 int8_weights float16_weights"));
    field("integer_ports", recipe.hasIntegerPorts);
    field("goal", recipe.goal);
}

static void describeFields(JsonFields& field, TableState& table)
{
    field("path", table.path, asPath);
    for (const QString& name : TableOptions::names()) {
        QString text = table.options.text(name);
        field(name, text);
        if (field.reads() && !text.isEmpty())
            within(field.placeOf(name), [&] { table.options.set(name, text); });
    }
    field.require("path", table.path);
}

static void describeFields(JsonFields& field, WorkspaceState& state)
{
    field("files", state.files, upToFiles);
    field("model_to_run", state.modelToRun, asPath);
    field("selection", state.selection);
    field("item", state.currentItem, asPosition);
    field("values", state.values);
    field("pins", state.pins, JsonFields::AtMost{WorkspaceState::maxPins});
    field("comparison", state.comparison);
    field("device", state.device);
    field("samples", state.samples);
    field("recipe", state.recipe);
    field("panel", state.panel, oneOf("none problems operators compare fit evaluate quantize"));
    field("tables", state.tables, upToFiles);
}

QJsonObject jsonOfWorkspace(const WorkspaceState& state, const QString& folder)
{
    return JsonFields::write(state, folder);
}

WorkspaceState workspaceOfJson(const QJsonObject& object, const QString& folder)
{
    return JsonFields::read<WorkspaceState>(object, folder);
}

} // namespace netloupe
