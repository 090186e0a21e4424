#include "model/report/Report.h"

#include "model/compare/SharedInputs.h"
#include "model/core/Error.h"
#include "model/document/SourceFiles.h"
#include "model/edit/EditHistory.h"
#include "model/edit/RevisionFit.h"
#include "model/report/Sections.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>

namespace netloupe {
namespace {

class ReportWriter {
public:
    ReportWriter(const ReportRequest& request, const ReportTools& tools)
        : m_request(request), m_tools(tools), m_page(titleOf(request))
    {
        for (const ReportRequest::File& file : request.files) {
            if (holdsNetwork(*file.revision.document))
                m_models.push_back({&file});
        }
    }

    QByteArray write(const Progress& progress)
    {
        const auto count = std::ssize(m_models);
        m_page.paragraph(formatted(Tr::tr("Written by Netloupe %1."), QCoreApplication::applicationVersion()),
                         "muted");
        addFiles(progress.part(0, 1, 20));
        for (std::int64_t i = 0; i < count; ++i)
            evaluate(m_models[i], progress.part(count + 11 * i, 11, 20 * count));
        addInputs();
        addEvaluations();
        for (std::int64_t i = 1; i < count; ++i)
            addComparison(m_models[i], progress.part(12 * count + 7 * i, 7, 20 * count));
        for (const ReportedModel& model : m_models)
            addOwnSections(model, progress.part(19, 0, 20));
        m_page.heading(Tr::tr("Commands that reproduce this"));
        m_page.code(m_commands);
        return m_page.html();
    }

private:
    struct ReportedModel {
        const ReportRequest::File* file;
        std::optional<LabelledSamples> samples;
        std::optional<Evaluation> evaluation;
    };

    static QString nameOf(const ReportRequest::File& file)
    {
        return file.revision.isEdited() ? formatted(Tr::tr("%1 with edits"), file.revision.original->name)
                                        : file.revision.original->name;
    }

    /// As the command of its edits names the result.
    static QString pathOf(const ReportRequest::File& file)
    {
        return file.revision.isEdited() ? editedPathOf(file.revision.original->path)
                                        : file.revision.original->path;
    }

    static QString titleOf(const ReportRequest& request)
    {
        QStringList names;
        std::ranges::transform(request.files, std::back_inserter(names), nameOf);
        return names.join(", ");
    }

    void addCommand(const QStringList& words)
    {
        m_commands << shellCommand(QStringList{"netloupe-cli"} + words);
    }

    QString hashOf(const QString& path, const Progress& progress) const
    {
        constexpr std::int64_t pieceBytes = 4 << 20;
        const BytesPtr bytes = m_tools.files.bytesOf(path);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (std::int64_t at = 0; at < bytes->size(); at += pieceBytes) {
            progress.report(at, bytes->size());
            hash.addData(bytes->read(at, std::min(pieceBytes, bytes->size() - at)));
        }
        return QString::fromLatin1(hash.result().toHex());
    }

    void addFiles(const Progress& progress)
    {
        constexpr qsizetype maxPaths = 100;
        QStringList paths;
        QStringList notes;
        for (const ReportRequest::File& file : m_request.files) {
            const Document& original = *file.revision.original;
            if (original.sourceFiles && !original.sourceFiles->areUntouched())
                fail(Tr::tr("%1: The file has changed since it was opened. Reload it."), original.path);
            paths << (original.sourceFiles ? original.sourceFiles->paths() : QStringList());
            if (file.samples)
                paths << file.samples->path << file.samples->answersPath << file.samples->labelsPath;
            if (file.revision.isEdited()) {
                notes << formatted(
                    Tr::tr("The edits of %1 are not saved, so its hash is that of the file before them."),
                    original.name);
                m_commands << file.editCommand;
            }
            for (const Problem& problem :
                 std::span(file.revision.document->problems)
                     .first(std::min<std::size_t>(file.revision.document->problems.size(), 20)))
                notes << nameOf(file) + ": " + problem.message;
        }
        paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
        paths.removeDuplicates();
        std::vector<HtmlPage::Row> rows{{{Tr::tr("File")}, {Tr::tr("Bytes")}, {"SHA-256"}}};
        for (const QString& path : paths.mid(0, maxPaths))
            rows.push_back({{QFileInfo(path).fileName()},
                            {toText(QFileInfo(path).size())},
                            {hashOf(path, progress.part(std::ssize(rows) - 1, 1, paths.size()))}});
        m_page.heading(Tr::tr("Files"));
        m_page.table(rows, "lrl");
        m_page.list(notes);
        for (const ReportRequest::File& file : m_request.files)
            addCommand({"info", pathOf(file)});
    }

    RunPlan planOf(const LabelledSamples& samples) const
    {
        RunPlan plan = samples.plan();
        if (!m_request.items.isEmpty())
            plan.setItems(m_request.items);
        return plan;
    }

    void evaluate(ReportedModel& model, const Progress& progress) const
    {
        const Revision& revision = model.file->revision;
        if (!model.file->samples)
            return;
        const LabelledSamples& samples = model.samples.emplace(
            revision.document, *model.file->samples, m_tools.files,
            [this, &revision](const PredictionRequest& request, const Progress& part) {
                return m_tools.predict(revision, request, part);
            },
            progress.part(0, 1, 3));
        if (const RunPlan plan = planOf(samples); samples.answers)
            model.evaluation = samples.evaluate(progress.part(1, 2, 3), plan.firstItem, plan.itemCount);
    }

    void addInputs()
    {
        if (m_models.empty())
            return;
        m_page.heading(Tr::tr("Inputs and assumptions"));
        for (const ReportedModel& model : m_models) {
            m_page.heading(nameOf(*model.file), 3);
            const Ports ports = portsOf(*model.file->revision.document);
            QStringList lines;
            for (std::size_t port = 0; port < ports.inputs.size(); ++port) {
                const QString note = model.samples && port < model.samples->inputs.size()
                                         ? model.samples->inputs[port].note
                                         : QString();
                lines << formatted(Tr::tr("input \"%1\""), ports.inputs[port].value.key) + ": " +
                             declaredText(ports.inputs[port].value) + (note.isEmpty() ? note : ". " + note);
            }
            for (const Port& port : ports.outputs)
                lines << formatted(Tr::tr("output \"%1\""), port.value.key) + ": " + declaredText(port.value);
            if (model.samples) {
                lines << formatted(Tr::tr("Samples: %1, from %2"), planOf(*model.samples).itemCount,
                                   m_request.sampleFlags.join(' '))
                      << model.samples->assumptionTexts();
                if (!model.evaluation)
                    lines << Tr::tr("The samples have no answers, so there is no accuracy.");
            } else {
                lines << Tr::tr("No samples were given, so the model was not run.");
            }
            m_page.list(lines);
        }
    }

    QStringList itemFlags() const
    {
        return m_request.items.isEmpty() ? QStringList() : QStringList{"--items", m_request.items};
    }

    void addEvaluations()
    {
        QStringList command{"evaluate"};
        for (const ReportedModel& model : m_models) {
            if (!model.evaluation || !model.samples)
                continue;
            if (command.size() == 1)
                m_page.heading(figureTitle(model.evaluation->task));
            command << pathOf(*model.file);
            m_page.heading(nameOf(*model.file), 3);
            if (const ReportedModel& first = m_models[0]; &model != &first && first.evaluation)
                addChanges(m_page, *first.evaluation, *model.evaluation, *model.samples,
                           {nameOf(*first.file), nameOf(*model.file)});
            addEvaluation(m_page, *model.evaluation, *model.samples);
        }
        if (command.size() > 1)
            addCommand(command + m_request.sampleFlags + itemFlags());
    }

    void addComparison(const ReportedModel& model, const Progress& progress)
    {
        constexpr std::int64_t comparedItems = 50;
        const Revision& a = m_models[0].file->revision;
        const Revision& b = model.file->revision;
        const std::optional<LabelledSamples>& samples = m_models[0].samples;
        if (!samples)
            return;
        m_page.heading(formatted(Tr::tr("Layer errors of %1 against %2"), nameOf(*model.file),
                                 nameOf(*m_models[0].file)));
        try {
            Comparison comparison{.a = ComparedSide::ofModel(a.document),
                                  .b = ComparedSide::ofModel(b.document)};
            comparison.pairUp();
            const RunPlan whole = planOf(*samples);
            RunPlan plan{.options = whole.options, .resetsState = whole.resetsState};
            plan.setInputs(
                SharedInputs(comparison, portsOf(*a.document).inputs, samples->recipes).prepared({}));
            comparison.setPlan(plan);
            const QString items = formatted("%1..%2", whole.firstItem,
                                            whole.firstItem + std::min(whole.itemCount, comparedItems) - 1);
            comparison.plan.setItems(items);
            const auto measure = [&](const Comparison& asked) {
                return m_tools.compare(asked, a, b, progress);
            };
            ComparisonResult result = measure(comparison);
            if (!result.error.isEmpty())
                throw Error(result.error);
            addLayerErrors(m_page, Findings(std::move(comparison), std::move(result), measure));
            m_page.paragraph(formatted(Tr::tr("These are of the items %1."), items), "muted");
        } catch (const Error& error) {
            m_page.paragraph(error.message());
        }
    }

    void addOwnSections(const ReportedModel& model, const Progress& progress)
    {
        constexpr std::size_t maxDrawnNodes = 1500;
        const Revision& revision = model.file->revision;
        if (model.file->quantized) {
            m_page.heading(formatted(Tr::tr("How %1 was quantised"), revision.original->name));
            addQuantization(m_page, *model.file->quantized);
        }
        if (hasTargets(*revision.document)) {
            m_page.heading(
                formatted(Tr::tr("%1 on %2"), nameOf(*model.file), netloupe::titleOf(m_request.target)));
            try {
                addFit(m_page, fitOf(revision, m_request.target, progress), m_request.budget);
            } catch (const Error& error) {
                m_page.paragraph(error.message());
            }
            addCommand(QStringList{"fit", pathOf(*model.file)} + deviceFlags());
        }
        if (revision.document->models[0].graphs.at(0).nodes.size() <= maxDrawnNodes)
            m_page.foldedSvg(formatted(Tr::tr("The graph of %1"), nameOf(*model.file)),
                             m_tools.graphAsSvg(revision, progress));
        if (&model != &m_models.back())
            return;
        QStringList command{"report"};
        std::ranges::transform(m_request.files, std::back_inserter(command), pathOf);
        addCommand(command + m_request.sampleFlags + itemFlags() + deviceFlags() +
                   QStringList{"-o", "report.html"});
    }

    QStringList deviceFlags() const
    {
        QStringList flags{"--target", wordOf(m_request.target)};
        for (const auto& [flag, size] :
             {std::pair("--ram", m_request.budget.ram), std::pair("--flash", m_request.budget.flash)}) {
            if (size)
                flags << flag << toText(*size);
        }
        return flags;
    }

    const ReportRequest& m_request;
    const ReportTools& m_tools;
    HtmlPage m_page;
    std::vector<ReportedModel> m_models;
    QStringList m_commands;
};

} // namespace

QByteArray reportOf(const ReportRequest& request, const ReportTools& tools, const Progress& progress)
{
    return ReportWriter(request, tools).write(progress);
}

} // namespace netloupe
