#include "app/cli/evaluate/EvaluateCommand.h"

#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/run/RunOptions.h"
#include "app/cli/run/SampleFlags.h"
#include "io/Formats.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace netloupe::cli {
namespace {

struct EvaluateArguments {
    QStringList models;
    RunArguments run;
    QString answers;
    std::optional<double> least;
};

struct EvaluatedModel {
    DocumentPtr document;
    LabelledSamples samples;
    Evaluation evaluation;
};

QJsonValue numberOrNull(double number)
{
    return std::isnan(number) ? QJsonValue() : QJsonValue(number);
}

QJsonObject jsonOfItem(const EvaluatedModel& model, const Evaluation::Item& item)
{
    QJsonObject json{{"item", qint64(item.index)}, {"name", model.samples.nameOfItem(item.index)}};
    if (model.evaluation.task != Task::Classes) {
        json["merit"] = item.merit;
        return json;
    }
    json["true_class"] = qint64(item.wanted);
    json["class"] = qint64(item.chosen);
    json["score"] = item.score;
    return json;
}

QJsonObject jsonOfEvaluation(const EvaluatedModel& model)
{
    constexpr std::int64_t maxConfusionSide = 2048;
    static constexpr std::array<std::array<const char*, 4>, 3> keys{
        {{"classes", "accuracy", "top5_accuracy", ""},
         {"boxes", "map", "map50", "ap"},
         {"masks", "mean_iou", "pixel_accuracy", "iou"}}};
    const Evaluation& evaluation = model.evaluation;
    const auto [task, first, second, ofClass] = keys[std::size_t(evaluation.task)];
    QJsonArray classes;
    for (const Evaluation::Class& each : evaluation.classes) {
        QJsonObject json{{"class", qint64(each.index)},
                         {"name", each.name},
                         {"count", qint64(each.wanted)},
                         {"precision", numberOrNull(each.precision())},
                         {"recall", numberOrNull(each.recall())}};
        if (evaluation.task != Task::Classes)
            json[ofClass] = numberOrNull(each.figure);
        classes << json;
    }
    QJsonArray mistakes;
    for (const Evaluation::Item& item : evaluation.mistakes())
        mistakes << jsonOfItem(model, item);
    QJsonObject json{{"model", model.document->path},
                     {"task", task},
                     {"items", qint64(evaluation.items.size())},
                     {first, numberOrNull(evaluation.figure)},
                     {second, numberOrNull(evaluation.secondFigure)},
                     {"classes", classes},
                     {"mistakes", mistakes},
                     {"assumptions",
                      QJsonArray::fromStringList(model.samples.assumptionTexts() + evaluation.assumptions)}};
    if (evaluation.task == Task::Classes) {
        json["correct"] = qint64(evaluation.correct);
        json["interval"] = QJsonArray{evaluation.interval().first, evaluation.interval().second};
    }
    QJsonArray confusion;
    for (std::int64_t wanted = 0; wanted < evaluation.classCount && evaluation.classCount <= maxConfusionSide;
         ++wanted) {
        QJsonArray row;
        for (std::int64_t chosen = 0; chosen < evaluation.classCount; ++chosen)
            row << qint64(evaluation.confusion.contains({wanted, chosen})
                              ? evaluation.confusion.at({wanted, chosen})
                              : 0);
        confusion << row;
    }
    if (!confusion.isEmpty())
        json["confusion"] = confusion;
    return json;
}

void printEvaluationsAsJson(const std::vector<EvaluatedModel>& models)
{
    if (models.size() == 1)
        return printJson(QJsonDocument(jsonOfEvaluation(models[0])));
    QJsonArray all;
    for (const EvaluatedModel& model : models) {
        QJsonObject json = jsonOfEvaluation(model);
        if (&model != models.data()) {
            const EvaluationChanges changes(models[0].evaluation, model.evaluation);
            QJsonArray items;
            for (const std::size_t position : changes.positions)
                items << QJsonObject{{"first", jsonOfItem(models[0], models[0].evaluation.items[position])},
                                     {"this", jsonOfItem(model, model.evaluation.items[position])}};
            json["changes"] = QJsonObject{{"worsened", qint64(changes.worsened)},
                                          {"mended", qint64(changes.mended)},
                                          {"p_value", changes.chance},
                                          {"items", items}};
        }
        all << json;
    }
    printJson(QJsonDocument(QJsonObject{{"models", all}}));
}

QString answerText(const Evaluation& evaluation, const Evaluation::Item& item)
{
    return evaluation.task == Task::Classes ? evaluation.nameOfClass(item.chosen) : percentText(item.merit);
}

void printEvaluationDetails(const EvaluatedModel& model)
{
    constexpr std::size_t listedClasses = 30;
    constexpr std::size_t confusedClasses = 20;
    constexpr std::size_t listedMistakes = 5;
    const Evaluation& evaluation = model.evaluation;
    std::vector<Evaluation::Class> classes = evaluation.classes;
    if (classes.size() > listedClasses) {
        std::ranges::stable_sort(classes, std::greater(),
                                 [](const Evaluation::Class& each) { return each.wanted - each.correct; });
        classes.resize(listedClasses);
    }
    const bool hasFigure = evaluation.task != Task::Classes;
    std::vector<QStringList> rows{{Tr::tr("Class"), Tr::tr("Count"), Tr::tr("Precision"), Tr::tr("Recall"),
                                   !hasFigure                       ? ""
                                   : evaluation.task == Task::Boxes ? "AP"
                                                                    : "IoU"}};
    for (const Evaluation::Class& each : classes)
        rows.push_back({each.name.left(40), toText(each.wanted), percentText(each.precision()),
                        percentText(each.recall()), hasFigure ? percentText(each.figure) : QString()});
    print();
    printTable(rows, "lrrrr", "  ");
    if (classes.size() < evaluation.classes.size())
        print("  " + formatted(Tr::tr("and %1 more, which --json lists"),
                               evaluation.classes.size() - classes.size()));

    if (evaluation.task == Task::Classes && classes.size() <= confusedClasses) {
        rows = {{Tr::tr("True, and chosen:")}};
        for (const Evaluation::Class& wanted : classes) {
            rows[0] << wanted.name.left(7);
            rows.push_back({wanted.name.left(20)});
            for (const Evaluation::Class& chosen : classes) {
                const auto count = evaluation.confusion.find({wanted.index, chosen.index});
                rows.back() << (count == evaluation.confusion.end() ? "." : toText(count->second));
            }
        }
        print();
        printTable(rows, ('l' + std::string(classes.size(), 'r')).c_str(), "  ");
    }
    const std::vector<Evaluation::Item> mistakes = evaluation.mistakes();
    rows = {{Tr::tr("Worst mistakes"), hasFigure ? QString() : Tr::tr("True class"),
             hasFigure ? Tr::tr("Right") : Tr::tr("Chosen")}};
    for (const Evaluation::Item& item : std::span(mistakes).first(std::min(mistakes.size(), listedMistakes)))
        rows.push_back({model.samples.nameOfItem(item.index),
                        hasFigure ? QString() : evaluation.nameOfClass(item.wanted),
                        answerText(evaluation, item)});
    if (!mistakes.empty()) {
        print();
        printTable(rows, "lll", "  ");
    }
}

void printEvaluationsAsText(const std::vector<EvaluatedModel>& models)
{
    constexpr std::size_t listed = 10;
    const Evaluation& first = models[0].evaluation;
    for (const EvaluatedModel& model : models)
        print((models.size() > 1 ? model.document->path + ": " : QString()) + verdictOf(model.evaluation));
    if (models.size() == 1)
        return printEvaluationDetails(models[0]);
    for (const EvaluatedModel& model : std::span(models).subspan(1)) {
        const EvaluationChanges changes(first, model.evaluation);
        print();
        print(verdictOf(changes, models[0].document->path, model.document->path));
        std::vector<QStringList> rows{{Tr::tr("Item"),
                                       first.task == Task::Classes ? Tr::tr("True class") : QString(),
                                       models[0].document->name, model.document->name}};
        for (const std::size_t position :
             std::span(changes.positions).first(std::min(changes.positions.size(), listed))) {
            const Evaluation::Item& item = first.items[position];
            rows.push_back({model.samples.nameOfItem(item.index),
                            first.task == Task::Classes ? first.nameOfClass(item.wanted) : QString(),
                            answerText(first, item),
                            answerText(model.evaluation, model.evaluation.items[position])});
        }
        if (rows.size() > 1)
            printTable(rows, "llll", "  ");
        if (changes.positions.size() > listed)
            print("  " +
                  formatted(Tr::tr("and %1 more, which --json lists"), changes.positions.size() - listed));
    }
}

int executeEvaluate(const EvaluateArguments& arguments)
{
    std::vector<DocumentPtr> documents;
    for (const QString& path : arguments.models)
        documents.push_back(openSource(path).document);
    std::vector<EvaluatedModel> models;
    for (const DocumentPtr& document : documents) {
        const QString prefix = documents.size() > 1 ? document->path + ": " : QString();
        LabelledSamples samples = samplesFromArguments(arguments.run, arguments.answers, document, documents,
                                                       SampleChoice::Purpose::Evaluating);
        for (const QString& text : samples.assumptionTexts())
            printWarning(prefix + text);
        const RunPlan plan = planOfSamples(arguments.run, samples);
        Evaluation evaluation =
            samples.evaluate(TerminalProgress().progress(), plan.firstItem, plan.itemCount);
        for (const QString& text : evaluation.assumptions)
            printWarning(prefix + text);
        models.push_back({document, std::move(samples), std::move(evaluation)});
    }
    arguments.run.json ? printEvaluationsAsJson(models) : printEvaluationsAsText(models);
    const auto isGoodEnough = [&](const EvaluatedModel& model) {
        return !arguments.least || model.evaluation.figure >= *arguments.least;
    };
    return std::ranges::all_of(models, isGoodEnough) ? exitDone : exitCheckFailed;
}

} // namespace

void addEvaluateCommand(CLI::App& app, int& exitStatus)
{
    const auto arguments = std::make_shared<EvaluateArguments>();
    CLI::App& evaluate = *app.add_subcommand(
        "evaluate", Tr::tr("Measure accuracy, mAP or mean IoU on a labelled set").toStdString());
    OptionGroup{evaluate, "Positionals"}
        .each("MODEL", "", Tr::tr("One or several; the others are set against the first"),
              [&models = arguments->models](const QString& path) { models << path; })
        ->required()
        ->expected(1, -1)
        ->allow_extra_args();
    addInputOptions(evaluate, arguments->run);
    addSampleOptions(evaluate, arguments->run, arguments->answers);
    const OptionGroup options{evaluate, Tr::tr("Evaluating").toStdString()};
    options.text("--signature", "KEY", Tr::tr("Run this signature instead of the main graph"),
                 arguments->run.signature);
    options.choice("--arithmetic", arithmeticWords,
                   Tr::tr("Whose rounding a TFLite or circle model gets. Default: reference"),
                   arguments->run.arithmetic, 0);
    options.share("--overlap", Tr::tr("The intersection over union above which the worse of two boxes goes"),
                  arguments->run.overlap);
    options.share("--min", Tr::tr("Exit 1 if a model's accuracy, mAP or mean IoU is below this"),
                  arguments->least);
    options.flag("--json", Tr::tr("Print JSON"), arguments->run.json);
    evaluate.footer((Tr::tr("Examples:") +
                     "\n"
                     "  netloupe-cli evaluate model.tflite --inputs test_set.npz\n"
                     "  netloupe-cli evaluate float.tflite int8.tflite --inputs folder_of_classes\n"
                     "  netloupe-cli evaluate detector.onnx --inputs val2017 --truth instances_val2017.json")
                        .toStdString());
    evaluate.callback([arguments, &exitStatus] { exitStatus = executeEvaluate(*arguments); });
}

} // namespace netloupe::cli
