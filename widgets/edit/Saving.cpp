#include "widgets/edit/Saving.h"

#include "model/core/Text.h"
#include "model/workspace/Editor.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/FileDialogs.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace netloupe {
namespace {

QStringList filtersFor(const Document& document)
{
    const QString tflite = Tr::tr("TFLite model (*.tflite)");
    const QString circle = Tr::tr("circle model (*.circle)");
    if (document.format == "tflite" || document.format == "circle")
        return document.format == "tflite" ? QStringList{tflite, circle} : QStringList{circle, tflite};
    if (document.package)
        return {Tr::tr("Package as a folder (*)"), Tr::tr("Package as a zip (*.zip)")};
    const QString suffix = QFileInfo(document.name).suffix();
    return {suffix.isEmpty() ? Tr::tr("All files (*)") : document.format + " (*." + suffix + ')'};
}

QMessageBox* question(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Netloupe", {}, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
}

QString bulleted(const QString& heading, const QStringList& lines)
{
    constexpr qsizetype maxLines = 8;
    QString text = lines.isEmpty() ? QString() : heading;
    for (const QString& line : lines.mid(0, maxLines))
        text += "\n• " + line.left(300);
    if (lines.size() > maxLines)
        text += "\n• " + Tr::tr("and %n more", nullptr, int(lines.size() - maxLines));
    return text;
}

} // namespace

void saveDocument(QWidget* parent, Workspace& workspace, const DocumentPtr& document, bool asksPath,
                  const std::function<void(const DocumentPtr&)>& saved)
{
    const Revision revision = workspace.editor().historyOf(document).revision;
    // A new file, a model in a blob, and a model that has become a package have no file of their own yet.
    const bool hasFile = QFileInfo::exists(document->path) && document->format == revision.original->format;
    const QString path = asksPath || !hasFile
                             ? askSavePath(parent, Tr::tr("Save as"), document->name, filtersFor(*document))
                             : document->path;
    if (path.isEmpty())
        return;
    const auto write = [=, &workspace] {
        workspace.editor().save(document, path, [=, &workspace](const QString& error) {
            if (!error.isEmpty())
                return Q_EMIT workspace.failed(formatted(Tr::tr("%1 Your edits are still here."), error));
            Q_EMIT workspace.informed(formatted(Tr::tr("Saved %1"), path));
            if (saved)
                saved(workspace.lastReplacement());
        });
    };
    workspace.startTask(
        Tr::tr("Checking"), [=, owner = QPointer(parent), services = workspace.services()](const Progress&) {
            QStringList problems;
            for (const Problem& problem : document->problems) {
                if (problem.severity == Problem::Severity::Error)
                    problems << problem.message;
            }
            const QString text =
                (bulleted(Tr::tr("The file has these problems:"), problems) + "\n\n" +
                 bulleted(Tr::tr("Saving would lose:"), services->lossesOfSaving(revision, path)))
                    .trimmed();
            return [=] {
                if (text.isEmpty())
                    return write();
                QMessageBox* box = question(owner, text, QMessageBox::Cancel);
                QObject::connect(box->addButton(Tr::tr("Save anyway"), QMessageBox::AcceptRole),
                                 &QPushButton::clicked, write);
            };
        });
}

void askBeforeDiscarding(QWidget* parent, Workspace& workspace, const DocumentPtr& document,
                         const std::function<void(const DocumentPtr&)>& proceed)
{
    QMessageBox* box = question(parent, formatted(Tr::tr("%1 has edits that are not saved."), document->name),
                                QMessageBox::Cancel);
    QPushButton* save = box->addButton(Tr::tr("Save"), QMessageBox::AcceptRole);
    QPushButton* discard = box->addButton(Tr::tr("Discard the edits"), QMessageBox::DestructiveRole);
    box->setDefaultButton(save);
    QObject::connect(
        save, &QPushButton::clicked, parent,
        [=, &workspace] { saveDocument(parent, workspace, document, false, proceed); }, Qt::QueuedConnection);
    QObject::connect(
        discard, &QPushButton::clicked, parent, [=] { proceed(document); }, Qt::QueuedConnection);
}

} // namespace netloupe
