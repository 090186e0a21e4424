#include "widgets/run/InputRow.h"

#include "model/core/Error.h"
#include "model/input/Completion.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/common/TensorChooser.h"
#include "widgets/common/Theme.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QToolButton>

// The ways in which an InputRow gets its data: the menu, dialogs, typed text and drops.
namespace netloupe {

void InputRow::followData()
{
    if (m_source != Source::Data)
        return;
    if (const DataChoice& found = m_data.choice(); found.entry)
        m_dataRecipe.setData(*found.document, found.entry);
    setSource(Source::Data);
    Q_EMIT dataReplaced();
}

void InputRow::fillMenu(QMenu& menu)
{
    menu.clear();
    if (takesImage(m_port.value)) {
        menu.addAction(themedIcon("image"), Tr::tr("Image…"), this, &InputRow::chooseImage);
        menu.addAction(themedIcon("folder"), Tr::tr("Folder of images…"), this,
                       [this] { openFile(askFolder(this, Tr::tr("Choose a folder of images"))); });
    }
    if (const Tensor& wanted = m_port.value.tensor;
        isNumeric(wanted.type) && !wanted.shape.empty() &&
        (wanted.shape.size() < 4 || std::ranges::count(wanted.shape, 1) > 1)) {
        menu.addAction(themedIcon("line"), Tr::tr("Sound…"), this,
                       [this] { chooseFile(Tr::tr("Choose a sound"), Tr::tr("Sound")); });
    }
    menu.addAction(themedIcon("tensor"), Tr::tr("Tensor or feed from an open file…"), this,
                   [this] { chooseTensor(nullptr); });
    menu.addAction(themedIcon("open"), Tr::tr("Another file…"), this, [this] {
        openFile(askOpenFile(this, Tr::tr("Choose the input's data"), m_workspace.services()->openFilters()));
    });
    menu.addSeparator();
    menu.addAction(Tr::tr("Typed values"), this, [this] {
        setSource(Source::Typed);
        m_typed->setFocus();
    });
    menu.addAction(Tr::tr("Zeros"), this, [this] { setSource(Source::Zeros); });
    menu.addAction(Tr::tr("Random values"), this, [this] { setSource(Source::Random); });
    if (takesSampleRate(m_port))
        menu.addAction(Tr::tr("The sound's sample rate"), this, [this] { setSource(Source::SampleRate); });
    menu.addSeparator();
    for (const DocumentPtr& document : m_workspace.documents()) {
        if (document->models.empty() && document->entries.size() == 1 &&
            document->entries[0]->tensor.hasValues())
            menu.addAction(withoutMnemonics(document->name), this, [this, document] { useData({document}); });
    }
}

void InputRow::chooseFile(const QString& title, const QString& format)
{
    QStringList filters = m_workspace.services()->openFilters();
    filters.removeIf([&](const QString& filter) { return !filter.startsWith(format + " (*."); });
    // Cameras and recorders name their files in capitals.
    for (QString& filter : filters)
        filter = filter.chopped(1) + ' ' + filter.mid(format.size() + 2).toUpper();
    openFile(askOpenFile(this, title, filters << Tr::tr("All files (*)")));
}

void InputRow::chooseImage()
{
    chooseFile(Tr::tr("Choose an image"), Tr::tr("Image"));
}

void InputRow::chooseTensor(const DocumentPtr& inside)
{
    auto* chooser = new TensorChooser(
        m_workspace,
        formatted(Tr::tr("\"%1\" takes %2."), m_port.value.key, typeAndShapeText(m_port.value.tensor)),
        inside, this);
    connect(chooser, &TensorChooser::chosen, this, &InputRow::useData);
    chooser->open();
}

void InputRow::openFile(const QString& source)
{
    if (!source.isEmpty())
        m_workspace.openThen(source, [self = QPointer(this)](const Selection& opened) {
            if (self)
                self->useData(opened);
        });
}

void InputRow::useData(const Selection& data)
{
    const Entries& entries = data.document->bundle.empty() ? data.document->entries : data.document->bundle;
    // A picture's palette indices come after it.
    const bool hasOne = entries.size() == 1 || (!entries.empty() && entries[0]->kind == "image");
    if (!data.entry && (!hasOne || entries[0]->children || !data.document->models.empty()))
        return chooseTensor(data.document);
    m_data.set(data.document, data.entry ? data.entry : entries[0]);
    m_dataRecipe.setData(*data.document, m_data.choice().entry);
    m_convert->setChecked(false);
    m_asFeed->setChecked(false);
    setSource(Source::Data);
}

void InputRow::useText(const QString& text)
{
    try {
        const InputSpec input = parseInput(text);
        if (!input.source.isEmpty())
            return openFile(input.source);
        const QString unnamed = text.trimmed().mid(input.name.isEmpty() ? 0 : input.name.size() + 1);
        (input.values ? m_typed : m_shape)->setText(unnamed);
        m_more->setChecked(m_more->isChecked() || !input.values);
        setSource(input.values ? Source::Typed : m_source);
    } catch (const Error& error) {
        showMessage(m_status, error.message(), "error");
    }
}

void InputRow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().size() == 1 && event->mimeData()->urls().front().isLocalFile())
        event->acceptProposedAction();
}

void InputRow::dropEvent(QDropEvent* event)
{
    openFile(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace netloupe
