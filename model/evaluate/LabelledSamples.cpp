#include "model/evaluate/LabelledSamples.h"

#include "model/compare/Classification.h"
#include "model/core/Error.h"
#include "model/evaluate/SampleRecipes.h"
#include "model/input/Completion.h"
#include "model/input/ImageAxes.h"
#include "model/input/Raster.h"
#include "model/run/ClassEvidence.h"
#include "model/run/RunSetup.h"
#include "model/tensor/NamedFeed.h"

#include <QFileInfo>

#include "model/input/OpenShape.h"
#include "model/table/TableOptions.h"
#include <numeric>

namespace netloupe {
namespace {

/// Each file is fitted by itself, since sounds differ in length and rate. A longer one gives its start.
EntryPtr feedOfFiles(const SampleSet& set, const DocumentPtr& model, const Port& input,
                     const InputRecipe& blank, const SampleFiles& files, Assumptions& assumptions)
{
    const auto fit = [=, folder = set.folder](const QString& name) {
        InputRecipe recipe = blank;
        recipe.setData(*files.open(folder + '/' + name).first, nullptr);
        recipe.convert = true;
        Symbols symbols;
        return within(name, [&] {
            return prepareInput(input.value, completedRecipes(*model, {&input, 1}, {&recipe, 1})[0], symbols);
        });
    };
    assumptions = fit(set.files[0]).assumptions;
    return feedEntry(QFileInfo(set.folder).fileName(),
                     std::make_shared<NamedFeed>(
                         set.files, [fit](const QString& name) { return fit(name).items->item(0); }));
}

Shape spreadOver(const Shape& items, std::int64_t wanted)
{
    const std::int64_t count = std::min(wanted, std::ssize(items));
    Shape some;
    for (std::int64_t i = 0; i < count; ++i)
        some.push_back(items[i * std::ssize(items) / count]);
    return some;
}

} // namespace

LabelledSamples::LabelledSamples(DocumentPtr document, SampleChoice choice, const SampleFiles& files,
                                 Predict predict, const Progress& progress)
    : recipes(choice.recipes), m_document(std::move(document)), m_choice(std::move(choice)),
      m_ports(portsOf(*m_document, m_choice.options.signature)), m_predict(std::move(predict))
{
    recipes.resize(m_ports.inputs.size(), {.image = m_choice.image});
    const bool needsAnswers = m_choice.purpose == SampleChoice::Purpose::Evaluating;
    const SampleSet set = m_choice.path.isEmpty()
                              ? SampleSet()
                              : SampleSet::open(m_choice.path, m_ports.inputs, files,
                                                m_choice.purpose == SampleChoice::Purpose::Calibrating);
    takeSet(set, files);
    inputs = prepareInputs(m_ports.inputs, recipes, m_choice.symbols);
    try {
        readAnswers(set, files);
    } catch (const Error& error) {
        if (needsAnswers || !m_choice.answersPath.isEmpty())
            throw;
        assumptions.push_back(
            {formatted(Tr::tr("The samples are taken without their answers. %1"), error.message())});
    }
    if (!answers && needsAnswers) {
        QStringList reasons;
        std::ranges::transform(assumptions, std::back_inserter(reasons), &Assumption::text);
        throw Error((QStringList{Tr::tr("The samples come without answers. Give a folder for each class, a "
                                        "file that holds the classes too, or --truth.")} +
                     reasons)
                        .join(' '));
    }
    if (answers)
        findPixelRange(progress);
    for (std::size_t port = 0; port < inputs.size(); ++port) {
        for (const Assumption& assumption : inputs[port].assumptions)
            assumptions.push_back({inputs.size() > 1 ? m_ports.inputs[port].value.key + ": " + assumption.text
                                                     : assumption.text,
                                   assumption.flags});
    }
}

void LabelledSamples::takeSet(const SampleSet& set, const SampleFiles& files)
{
    for (const QString& note : set.notes)
        assumptions.push_back({note});
    const std::vector<CarryProposal> proposals = proposedCarries(m_ports);
    for (std::size_t port = 0; port < recipes.size(); ++port) {
        InputRecipe& recipe = recipes[port];
        const EntryPtr entry =
            port == 0 && !set.files.isEmpty()
                ? feedOfFiles(set, m_document, m_ports.inputs[0], recipe, files, recipe.assumptions)
            : port < set.entries.size() ? set.entries[port]
                                        : nullptr;
        if (entry &&
            (recipe.kind == InputRecipe::Kind::Missing || recipe.kind == InputRecipe::Kind::Random)) {
            recipe.kind = InputRecipe::Kind::Data;
            recipe.entry = entry;
            recipe.isUntyped = set.isTable;
        } else if (recipe.kind == InputRecipe::Kind::Missing && proposals[port].isByName) {
            recipe.kind = InputRecipe::Kind::Zeros;
            recipe.carriedFrom = proposals[port].output;
        }
        if (recipe.kind == InputRecipe::Kind::Data && itemNames.isEmpty())
            itemNames = NamedFeed::namesOf(recipe.entry->feed);
        if (recipe.kind == InputRecipe::Kind::Data && recipe.entry->tensor.hasValues() &&
            recipe.entry->tensor.count() == 0)
            fail(Tr::tr("\"%1\" holds no samples."), recipe.entry->name);
        takeAsSamples(recipe, m_ports.inputs[port].value, m_choice.otherInputs);
        if (recipe.isImage() && m_pictureInput < 0)
            m_pictureInput = int(port);
    }
    recipes = completedRecipes(*m_document, m_ports.inputs, recipes);
}

std::int64_t LabelledSamples::itemCount() const
{
    std::int64_t count = 0;
    for (const PreparedInput& input : inputs)
        count = std::max(count, input.items->count());
    return count;
}

void LabelledSamples::readAnswers(const SampleSet& set, const SampleFiles& files)
{
    const QString path = m_choice.answersPath.isEmpty() ? set.answersPath : m_choice.answersPath;
    const QFileInfo file(path);
    const bool hasPlaces = file.isDir() || (file.isFile() && file.suffix().toLower() == "json");
    if (m_ports.outputs.empty() || (hasPlaces && (m_pictureInput < 0 || itemNames.isEmpty())))
        fail(Tr::tr("Boxes and masks in files of their own need a folder of pictures, and a model that takes "
                    "those."));
    EntryPtr stored = path.isEmpty() ? set.answers : nullptr;
    if (!path.isEmpty() && !hasPlaces && !(file.isFile() && holdsClassesAsText(path))) {
        const auto [document, entry] = files.open(path);
        InputRecipe data;
        data.setData(*document, entry);
        stored = data.entry;
    }
    const bool hasMasks =
        stored && withoutOnes(stored->tensor.shape).size() == 3 && stored->tensor.shape[0] == itemCount();
    const Port& output = m_ports.outputs[classifierOutputOf(*m_document, m_ports.outputs)];
    const std::int64_t width = hasPlaces || hasMasks ? 0 : classCountOf(output.value.tensor.shape);
    const std::int64_t classCount = width > 1 ? width : 0;

    Labels labels = !m_choice.labelsPath.isEmpty()
                        ? within(m_choice.labelsPath,
                                 [&] {
                                     return readLabels(*files.bytesOf(m_choice.labelsPath), classCount,
                                                       tableOptionsOf(m_choice.labelsPath));
                                 })
                    : hasPlaces || hasMasks
                        ? detectionLabelsOf(*m_document)
                        : ownLabelsOf(*m_document, output.place, std::max<std::int64_t>(classCount, 2));
    if (!m_choice.labelsPath.isEmpty() && !labels.warning.isEmpty())
        assumptions.push_back({m_choice.labelsPath + ": " + labels.warning});
    for (const QString& name : labels.names.empty() ? set.classNames : QStringList())
        labels.names.emplace(std::ssize(labels.names), name);

    Classification known(itemCount(), classCount, itemNames, labels);
    Answers found;
    within(path.isEmpty() ? m_choice.path : path, [&] {
        if (hasPlaces)
            found = file.isDir()
                        ? answersInFolder(path, itemNames, files)
                        : cocoAnswers(*files.bytesOf(path), itemNames, recipes[m_pictureInput].entry->feed);
        else if (hasMasks)
            found = {.task = Task::Masks, .masks = firstAxisFeed(stored->tensor)};
        else if (stored)
            found.classes = known.classesInFile(Document(), stored);
        else if (!path.isEmpty())
            found.classes = known.classesInText(*files.bytesOf(path), tableOptionsOf(path));
        else
            found.classes =
                set.classWords.isEmpty() ? known.classesOfFolders() : known.classesNamed(set.classWords);
    });
    for (const QString& note : known.warnings + found.notes)
        assumptions.push_back({note});
    if (found.task == Task::Classes && found.classes.empty())
        return;
    if (found.task == Task::Classes &&
        (std::ssize(found.classes) != itemCount() || std::ranges::min(found.classes) < 0))
        fail(Tr::tr("There are %1 classes for %2 items."),
             std::ranges::count_if(found.classes, [](std::int64_t index) { return index >= 0; }),
             itemCount());
    if (!hasPlaces) {
        found.items.resize(itemCount());
        std::iota(found.items.begin(), found.items.end(), 0);
    }
    found.labels = known.labels;
    answers = std::move(found);
}

/// All conventions get a few items, and those that come near the best get more.
void LabelledSamples::findPixelRange(const Progress& progress)
{
    constexpr double near = 0.12;
    m_mayBePixels = m_pictureInput < 0 && takeWholeNumbersAsPixels(recipes[0], m_ports.inputs[0].value);
    if (m_mayBePixels) {
        m_pictureInput = 0;
        recipes = completedRecipes(*m_document, m_ports.inputs, recipes);
        inputs = prepareInputs(m_ports.inputs, recipes, m_choice.symbols);
    }
    if (m_pictureInput < 0 || !answers)
        return;
    InputRecipe& recipe = recipes[m_pictureInput];
    if (!recipe.image.leavesRangeOpen() || (!recipe.evidence->rule.isGuess && !m_mayBePixels))
        return;

    std::vector<PixelConvention> conventions =
        pixelConventions(recipe.image, inputs[m_pictureInput].raster->channels);
    // Of equals, the first wins.
    PixelConvention likely{recipe.evidence->rule.rangeText(), recipe.image};
    const auto same = std::ranges::find(conventions, m_mayBePixels ? QString("0..255") : likely.name,
                                        &PixelConvention::name);
    if (same != conventions.end() && !recipe.image.bgr)
        std::rotate(conventions.begin(), same, same + 1);
    else
        conventions.insert(conventions.begin(), likely);

    std::vector<Evaluation> results;
    std::int64_t tried = 0;
    for (const std::int64_t count : {48, 400}) {
        if (conventions.size() == 1 || tried == std::ssize(answers->items))
            break;
        const Shape items = spreadOver(answers->items, answers->task == Task::Classes ? count : count / 4);
        tried = std::ssize(items);
        std::vector<std::vector<PreparedInput>> variants;
        for (const PixelConvention& convention : conventions) {
            recipe.image = convention.options;
            variants.push_back(prepareInputs(m_ports.inputs, recipes, m_choice.symbols));
        }
        results = evaluateEach(variants, items, progress.part(count > 48 ? 1 : 0, 1, 2));
        std::vector<std::size_t> order(conventions.size());
        std::iota(order.begin(), order.end(), 0);
        const auto figureOf = [&](std::size_t i) {
            return std::isnan(results[i].figure) ? 0 : results[i].figure;
        };
        const std::size_t best = *std::ranges::max_element(order, {}, figureOf);
        std::erase_if(order, [&](std::size_t i) {
            return figureOf(i) <
                   figureOf(best) - (count > 48 || tried == std::ssize(answers->items) ? 0 : near);
        });
        std::vector<PixelConvention> left;
        left.reserve(order.size());
        for (const std::size_t i : order)
            left.push_back(conventions[i]);
        conventions = std::move(left);
        results = {results[order[0]]};
    }
    recipe.image = conventions[0].options;
    inputs = prepareInputs(m_ports.inputs, recipes, m_choice.symbols);
    std::erase_if(inputs[m_pictureInput].assumptions,
                  [](const Assumption& guess) { return guess.flags.contains("--mean"); });
    assumptions.push_back(
        {formatted(conventions.size() > 1 ? Tr::tr("The model does not say its pixel range. %1 is taken, "
                                                   "which did as well as any other on %2 items (%3).")
                                          : Tr::tr("The model does not say its pixel range. %1 is taken, "
                                                   "which did best on %2 items (%3)."),
                   conventions[0].name, tried, percentText(results[0].figure)),
         "--image-range, --mean, --std, --bgr"});
}

/// One run takes the items of all variants.
std::vector<Evaluation> LabelledSamples::evaluateEach(std::span<const std::vector<PreparedInput>> variants,
                                                      const Shape& items, const Progress& progress) const
{
    const std::int64_t count = std::ssize(items);
    const Answers& known = answers.value();
    PredictionRequest request{
        .plan = {.options = m_choice.options, .itemCount = count * std::ssize(variants)},
        .task = known.task,
        .overlap = m_choice.overlap};
    for (std::size_t port = 0; port < inputs.size(); ++port)
        request.plan.inputs.push_back(feedOf(request.plan.itemCount, [&, port](std::int64_t index) {
            const Feed& feed = *variants[index / count][port].items;
            return feed.item(std::min(items[index % count], feed.count() - 1));
        }));
    if (known.masks)
        request.masks = feedOf(request.plan.itemCount,
                               [&](std::int64_t index) { return known.masks->item(items[index % count]); });
    if (m_pictureInput >= 0)
        request.resize = recipes[m_pictureInput].image.resize;
    const auto placeOf = [&](std::int64_t item) {
        if (request.resize != ImageOptions::Resize::Crop && request.resize != ImageOptions::Resize::Letterbox)
            return QRectF(0, 0, 1, 1);
        const Shape shape = recipes[m_pictureInput].entry->feed->item(item).shape;
        const Raster& input = *inputs[m_pictureInput].raster;
        return placeOfPicture({int(shape[1]), int(shape[0])}, {input.width, input.height}, request.resize);
    };
    const Predictions predictions = m_predict(request, progress);
    std::vector<Evaluation> results;
    results.reserve(variants.size());
    for (std::int64_t variant = 0; variant < std::ssize(variants); ++variant)
        results.push_back(evaluationOf(predictions, variant * count, known, items, placeOf));
    return results;
}

Evaluation LabelledSamples::evaluate(const Progress& progress, std::int64_t first, std::int64_t count) const
{
    Shape items = answers.value().items;
    std::erase_if(items, [&](std::int64_t item) { return item < first || item - first >= count; });
    if (items.empty())
        fail(Tr::tr("None of these items has an answer."));
    return std::move(evaluateEach({&inputs, 1}, items, progress)[0]);
}

RunPlan LabelledSamples::plan() const
{
    RunPlan plan{.options = m_choice.options, .resetsState = answers.has_value()};
    plan.setInputs(inputs);
    return plan;
}

QStringList LabelledSamples::assumptionTexts() const
{
    QStringList texts;
    for (const Assumption& assumption : assumptions)
        texts << (assumption.flags.isEmpty()
                      ? assumption.text
                      : formatted(Tr::tr("%1 To change that: %2"), assumption.text, assumption.flags));
    return texts;
}

QString LabelledSamples::nameOfItem(std::int64_t item) const
{
    return itemNames.value(item, formatted(Tr::tr("item %1"), item));
}

std::vector<InputChoice> LabelledSamples::choicesFor(std::int64_t item) const
{
    std::vector<InputChoice> choices;
    for (std::size_t port = 0; port < inputs.size(); ++port) {
        const bool isPicture = recipes[port].isImage() && recipes[port].entry->feed;
        const Feed& feed = isPicture ? *recipes[port].entry->feed : *inputs[port].items;
        const QString name = nameOfItem(item);
        const auto entry =
            std::make_shared<const Entry>(Entry{.name = name,
                                                .key = name,
                                                .kind = isPicture ? "image" : "",
                                                .tensor = feed.item(std::min(item, feed.count() - 1))});
        const auto document = std::make_shared<const Document>(Document{.name = name, .entries = {entry}});
        const ImageOptions& options = recipes[port].image;
        const auto listOf = [](const std::vector<double>& numbers) {
            QStringList words;
            std::ranges::transform(numbers, std::back_inserter(words),
                                   [](double number) { return toText(number); });
            return words.join(", ");
        };
        choices.push_back(
            {.key = m_ports.inputs[port].value.key,
             .source = InputChoice::Source::Data,
             .data = {.key = name, .document = document, .entry = entry},
             .image = {options.resize == ImageOptions::Resize::Automatic ? ImageOptions::Resize::Stretch
                                                                         : options.resize,
                       options.range, options.alpha, listOf(options.mean), listOf(options.deviation),
                       options.bgr}});
    }
    return choices;
}

QImage LabelledSamples::pictureOf(std::int64_t item, int side) const
{
    if (m_pictureInput < 0 || !recipes[m_pictureInput].entry->feed)
        return {};
    const Tensor pixels = recipes[m_pictureInput].entry->feed->item(item);
    const QSize own(int(pixels.shape[1]), int(pixels.shape[0]));
    const QSize shown = own.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QSize read = shown.boundedTo(own);
    Assumptions unsaid;
    return rasterFor(pixels, {1, read.height(), read.width(), pixels.shape[2] < 3 ? 1 : 3}, {}, unsaid)
        .picture()
        .scaled(shown);
}

} // namespace netloupe
