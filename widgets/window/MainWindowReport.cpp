// File > Export report.
#include "model/core/Error.h"
#include "model/edit/Declarations.h"
#include "model/quantize/QuantizeText.h"
#include "model/report/Report.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/drawing/GraphPicture.h"
#include "widgets/evaluate/EvaluatePage.h"
#include "widgets/evaluate/SampleSetting.h"
#include "widgets/quantize/QuantizePage.h"
#include "widgets/window/MainWindow.h"

#include <QFileInfo>

namespace netloupe {
namespace {

QString commandOfEdits(const OpenFile& file, const QuantizePage::Outcome* quantized)
{
    if (quantized && file.history().stepsOfRevision().size() == 1)
        return shellCommand(QStringList{"netloupe-cli", "quantize", file.path()} +
                            (quantized->recipe.needsSamples() ? quantized->sampleFlags : QStringList()) +
                            flagsOf(quantized->recipe) + QStringList{"-o", editedPathOf(file.path())});
    try {
        return file.history().command(editedPathOf(file.path()));
    } catch (const Error& error) {
        return "# " + error.message().simplified();
    }
}

} // namespace

void MainWindow::exportReport()
{
    Q_EMIT m_workspace.typingShouldEnd();
    const WorkspaceState chosen = state();
    ReportRequest request{.sampleFlags = flagsOf(chosen.samples), .target = chosen.device.target};
    std::vector<Revision> revisions;
    for (const EvaluatePage::ModelChoice& model : m_evaluate->models()) {
        ReportRequest::File& file = request.files.emplace_back(revisions.emplace_back(model.revision()));
        const QuantizePage::Outcome* quantized =
            model.isBeforeEdits ? nullptr : m_quantize->outcomeFor(model.file);
        if (quantized)
            file.quantized = quantized->result;
        if (file.revision.isEdited())
            file.editCommand = commandOfEdits(*model.file, quantized);
    }
    const OpenFile* selected = m_workspace.selectedFile();
    if (request.files.empty() && selected)
        request.files.push_back({selected->history().revision});
    const QString path =
        request.files.empty()
            ? QString()
            : askSavePath(this, Tr::tr("Export a report"),
                          QFileInfo(request.files.back().revision.original->name).completeBaseName() +
                              ".html",
                          {Tr::tr("Web page (*.html)")});
    if (path.isEmpty())
        return;
    m_workspace.tasks().start(Tr::tr("Writing the report"), [=, this, services = m_workspace.services(),
                                                             font = font()](const Progress& progress) {
        ReportRequest whole = request;
        whole.budget = {parseSize(chosen.device.ram), parseSize(chosen.device.flash)};
        for (std::size_t i = 0; i < revisions.size() && !chosen.samples.path.isEmpty(); ++i)
            whole.files[i].samples =
                sampleChoiceOf(chosen.samples, SampleChoice::Purpose::Reporting, revisions);
        const ReportTools tools{
            sampleFilesOf(services), std::bind_front(&Services::predict, services),
            std::bind_front(&Services::compare, services), [&](const Revision& model, const Progress& part) {
                return graphAsSvg(*withInferredShapes(model, services->editSupport()), font, part);
            }};
        services->saveBytes(path, *memoryBytes(reportOf(whole, tools, progress)), progress.part(1, 0, 1));
        return [this, path] { Q_EMIT m_workspace.informed(formatted(Tr::tr("Saved %1"), path)); };
    });
}

} // namespace netloupe
