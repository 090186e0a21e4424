#include "widgets/tensor/DataPanel.h"

#include "model/document/Ports.h"
#include "model/edit/EditText.h"
#include "model/input/ImageFit.h"
#include "model/workspace/GraphTitle.h"
#include "model/workspace/SelectedData.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/common/WrappingBar.h"
#include "widgets/tensor/BlobView.h"
#include "widgets/tensor/TensorView.h"

#include "model/document/Keys.h"
#include "model/document/Records.h"
#include "model/edit/RecordEdits.h"
#include "model/results/Annotations.h"
#include <QComboBox>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace netloupe {
namespace {

/// Adds the picture that the run was given, if it was given one.
void addPicture(TensorOrigin& origin, const Workspace& workspace, const OpenFile& file, const EntryPtr& shown)
{
    origin.run = file.run();
    origin.document = file.document();
    if (const QString& path = file.runChoices().labelPath; !path.isEmpty())
        origin.labels = [path, services = workspace.services()] {
            return readLabels(*services->openBytes(path), 0, tableOptionsOf(path));
        };
    origin.stretchedPicture = file.stretchedPicture();
    origin.choices = file.resultChoices();
    const Entries& outputs = origin.run->outputs;
    const auto output = std::ranges::find(outputs, shown->key, &Entry::key);
    origin.isOutput = output != outputs.end();
    const std::optional<PictureRun> run = PictureRun::of(*origin.document, *origin.run, 0);
    if (!run || pictureInputOf(*origin.run) == shown)
        return;
    origin.picture = pictureInputOf(*origin.run);
    origin.pictureSize = run->size;
    const ResultKind kind =
        origin.isOutput ? run->possibleKindOf(output - outputs.begin()) : ResultKind::Numbers;
    const ResultKind asked = origin.choices.kindOf(shown->key);
    origin.isOutput = origin.isOutput && asked != ResultKind::Numbers;
    if ((kind == ResultKind::Boxes || kind == ResultKind::Pose) &&
        (asked == kind || asked == ResultKind::Automatic))
        origin.annotatedKey = shown->key;
}

bool isOfWindow(const RunResult& run, const EntryPtr& entry)
{
    return run.window &&
           std::ranges::any_of(run.window->values, [&](const auto& value) { return value.second == entry; });
}

} // namespace

DataPanel::DataPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_name(new ElidedLabel("title")),
      m_description(new ElidedLabel("muted")), m_tensor(new TensorView(workspace)), m_blob(new BlobView),
      m_export(wordButton(Tr::tr("Save…"), Tr::tr("Save to a file (Ctrl+Shift+E)"),
                          [this] { exportEntry(this, m_workspace, m_entry); })),
      m_hint(wrappedLabel({}, "muted")), m_stack(new QStackedWidget),
      m_pin(wordButton(Tr::tr("Pin"), Tr::tr("Pin in a tab (Ctrl+T)"), [this] { pin(); })),
      m_tabs(new QTabBar), m_tabPages(new QStackedWidget)
{
    m_pin->setShortcut(Qt::CTRL | Qt::Key_T);
    m_export->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    QComboBox* mode = comboBox(Tr::tr("Show the bytes as"), {Tr::tr("Hex"), Tr::tr("Text")}, [] {});
    connect(mode, &QComboBox::activated, m_blob, [this](int index) { m_blob->setShowsText(index == 1); });
    connect(m_blob, &BlobView::modeChanged, mode,
            [mode](bool showsText) { mode->setCurrentIndex(showsText ? 1 : 0); });
    m_blobControls = frame(
        row({pushButton(Tr::tr("Open as a file"),
                        [this] { m_workspace.openBlob({m_workspace.selection().document, {}, m_entry}); }),
             mode}));

    m_hint->setObjectName("dataHint");
    m_hint->setAlignment(Qt::AlignCenter);
    m_hintAction = pushButton({}, [this] {
        const Selection selection = m_workspace.selection();
        const RunResultPtr run = m_workspace.runOf(selection.document);
        if (const std::optional<Place> value = markableValue(selection);
            value && run && run->finishedItems > 1)
            m_workspace.selectedFile()->setMarked(selection.document->valueAt(*value).key, true);
        Q_EMIT runRequested(m_workspace.selectedFile());
    });
    m_hintPage = frame(column({Stretch(), m_hint, row({Stretch(), m_hintAction, Stretch()}), Stretch()}, 10),
                       "page", {30, 8, 30, 8});
    for (QWidget* page : std::initializer_list<QWidget*>{m_hintPage, m_tensor, m_blob})
        m_stack->addWidget(page);
    buildTabs(frame(column(
        {titleBar(m_name, m_description, row({m_tensor->controls(), m_blobControls, m_export, m_pin}, 2)),
         m_stack})));

    connect(m_tensor, &TensorView::renamed, m_name, &ElidedLabel::setFullText);
    connect(m_tensor, &TensorView::described, m_description, &ElidedLabel::setFullText);
    connect(m_tensor, &TensorView::pageShown, this,
            [this] { Q_EMIT showsResultPicture(m_tensor->showsResultPicture()); });
    connect(m_blob, &BlobView::failed, this, [this](const QString& message) { showHint(message); });
    connect(&workspace, &Workspace::selectionChanged, this, &DataPanel::followSelection);
    connect(&workspace, &Workspace::runChanged, this, &DataPanel::followSelection);
    connect(&workspace, &Workspace::resultChoicesChanged, this, &DataPanel::followSelection);
    connect(&workspace, &Workspace::currentItemChanged, this, [this] {
        if (const RunResultPtr run = m_workspace.runOf(m_workspace.selection().document);
            run && run->window && (!m_entry || isOfWindow(*run, m_entry)))
            followSelection();
    });
    // An anchor's data may be in the file that has just been opened.
    connect(&workspace, &Workspace::fileAdded, this, [this] {
        if (!m_entry)
            followSelection();
    });
    connect(&workspace, &Workspace::shapesInferred, this, [this] {
        if (!m_entry)
            followSelection();
    });
    followSelection();
}

QFrame* DataPanel::titleBar(ElidedLabel* name, ElidedLabel* description, QBoxLayout* controls)
{
    name->setObjectName("dataName");
    description->setObjectName("dataDescription");
    description->setKeptWidth(180);
    QFrame* title = frame(row({name, description, Stretch()}, 8));
    title->setMinimumHeight(title->fontMetrics().height() + 13);
    controls->insertStretch(0);
    return new WrappingBar(title, frame(controls), "bar", {10, 2, 6, 2});
}

bool DataPanel::isTensorOrFeed(const EntryPtr& entry)
{
    return entry &&
           (entry->feed || (entry->tensor.hasValues() && kindOf(entry->tensor.type) != TypeKind::Opaque));
}

TensorOrigin DataPanel::originOf(const Selection& selection, const EntryPtr& entry) const
{
    const RunResultPtr run = m_workspace.runOf(selection.document);
    const Document& document = *selection.document;
    const std::optional<Place> value =
        holdsNetwork(document) ? findValue(document, entry->key) : std::nullopt;
    // What a run computed, and data that an anchor finds in another file, are not this file's to change.
    const bool isOwn =
        value ? document.valueAt(*value).tensor.source == entry->tensor.source
              : !holdsNetwork(document) &&
                    linkedData(m_workspace, selection).value_or(selection).document == selection.document;
    TensorOrigin origin{run && !selection.entry ? run->firstItem : 0, isOwn && isEditable(document)};
    origin.expectsChannelsFirst = value && document.models[value->model].putsChannelsFirst();
    origin.file = selection.document;
    origin.isWeight = value && document.valueAt(*value).isConstant();
    if (run && value && !isOwn)
        addPicture(origin, m_workspace, *m_workspace.fileOf(selection.document), entry);
    return origin;
}

void DataPanel::showOnly(QWidget* page)
{
    if (page != m_tensor) {
        m_tensor->setEntry(nullptr);
        Q_EMIT showsResultPicture(false);
    }
    if (page != m_blob)
        m_blob->setBytes(nullptr);
    m_tensor->controls()->setVisible(page == m_tensor);
    m_blobControls->setVisible(page == m_blob);
    m_export->setVisible(page == m_blob);
    m_pin->setVisible(page == m_tensor);
    m_stack->setCurrentWidget(page);
}

void DataPanel::showHint(const QString& text, const QString& action)
{
    m_hint->setText(text);
    m_hintAction->setText(action);
    m_hintAction->setVisible(!action.isEmpty());
    showOnly(m_hintPage);
}

void DataPanel::followSelection()
{
    const Selection& selection = m_workspace.selection();
    m_entry = m_selectedValues.of(m_workspace, selection);
    m_name->setFullText(!m_entry ? QString() : m_entry->key.isEmpty() ? m_entry->name : m_entry->key);
    if (const RunResultPtr run = m_workspace.runOf(selection.document); run && isOfWindow(*run, m_entry))
        m_name->setFullText(formatted(Tr::tr("item %1: "), run->firstItem + run->window->item) +
                            m_entry->key);
    m_description->setFullText(m_entry && m_entry->bytes ? bytesText(m_entry->bytes->size()) : QString());
    if (isTensorOrFeed(m_entry)) {
        showOnly(m_tensor);
        m_tensor->setEntry(m_entry, originOf(selection, m_entry));
    } else if (const Entries fields = tabledFieldsOf(m_entry); !fields.empty()) {
        const RecordTable table = recordTableOf(fields);
        showOnly(m_tensor);
        m_tensor->setEntry(
            sharedEntry({.name = m_entry->name,
                         .key = m_entry->key,
                         .attributes = {{columnsAttribute, table.titles.join(", ")}},
                         .tensor = table.cells}),
            {.isEditable = isEditable(*selection.document), .file = selection.document, .fields = fields});
    } else if (m_entry && m_entry->bytes) {
        showOnly(m_blob);
        m_blob->setBytes(m_entry->bytes);
    } else {
        explainAbsence();
    }
}

void DataPanel::explainAbsence()
{
    const Selection& selection = m_workspace.selection();
    const Place& place = selection.place;
    if (m_entry && !m_entry->unreadable.isEmpty())
        return showHint(m_entry->unreadable);
    if (selection.document && selection.document->entries.empty() && selection.document->models.empty())
        return showHint(Tr::tr(
            "This file is empty. Add to it from the Edit menu, or drag something onto it in the explorer."));
    if (!selection.document || selection.entry || (place.value < 0 && place.node < 0))
        return showHint(Tr::tr("Select a tensor to see its values."));

    const std::optional<Place> value = place.value >= 0 ? place : markableValue(selection);
    if (value) {
        m_name->setFullText(selection.document->valueAt(*value).key);
        m_description->setFullText(
            knownTypeText(m_workspace.withInferredShapes(selection.document)->valueAt(*value)));
    }
    const RunResultPtr run = m_workspace.runOf(selection.document);
    if (!holdsNetwork(*selection.document))
        showHint(place.value >= 0 ? Tr::tr("No open file has a tensor or feed of this name.")
                                  : Tr::tr("A program runs only on the device that it was compiled for."));
    else if (selection.document->graphAt(place).parent >= 0)
        showHint(Tr::tr("A run does not record the values inside this subgraph. Its results are the outputs "
                        "of the node that calls it."));
    else if (!run)
        showHint(Tr::tr("Run the model to see the values on this edge."), Tr::tr("Run"));
    else if (value && run->lacksWindow(m_workspace.currentItem()))
        showHint(Tr::tr("Running the current window again for its values…"));
    else if (!run->error.isEmpty())
        showHint(formatted(Tr::tr("The last run stopped before this value. %1"), run->error));
    else if (run->finishedItems > 1 && value && !m_workspace.selectedFile()->marks().contains(*value))
        showHint(Tr::tr("A run over many items keeps only the outputs and the values that you mark."),
                 Tr::tr("Mark it and run again"));
    else
        showHint(Tr::tr("The last run did not compute this value."), Tr::tr("Run again"));
}

} // namespace netloupe
