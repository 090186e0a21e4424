#include "widgets/tensor/DataPanel.h"

#include "model/document/Ports.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/tensor/TensorView.h"

#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

// The tabs of a DataPanel.
namespace netloupe {

void DataPanel::buildTabs(QWidget* selected)
{
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setElideMode(Qt::ElideLeft);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->setAccessibleName(Tr::tr("Pinned tensors"));
    m_tabs->addTab(Tr::tr("Selection") + "  ");
    m_tabPages->addWidget(selected);
    QFrame* bar = frame(row({m_tabs, Stretch()}), "bar");
    bar->hide();
    setLayout(column({bar, m_tabPages}));
    connect(this, &DataPanel::pinsChanged, bar, [this, bar] { bar->setVisible(hasPins()); });
    connect(m_tabs, &QTabBar::currentChanged, m_tabPages, &QStackedWidget::setCurrentIndex);
    connect(&m_workspace, &Workspace::selectionChanged, this, [this] { m_tabs->setCurrentIndex(0); });
    connect(&m_workspace, &Workspace::fileChanged, this, [this](const OpenFile* file) {
        for (int tab = 1; tab < m_tabs->count(); ++tab) {
            const QString mark = ' ' + Tr::tr("(earlier version)");
            if (const Pin& each = *m_pins[tab - 1];
                each.file == file && each.hasValues && !m_tabs->tabText(tab).endsWith(mark))
                m_tabs->setTabText(tab, m_tabs->tabText(tab) + mark);
        }
        fillPinsOf(file);
    });
    connect(&m_workspace, &Workspace::runChanged, this, &DataPanel::fillPinsOf);
    connect(&m_workspace, &Workspace::fileRemoved, this, [this](const OpenFile* file) {
        for (int tab = m_tabs->count() - 1; tab > 0; --tab) {
            if (m_pins[tab - 1]->file == file)
                unpin(tab);
        }
    });
}

DataPanel::Pin& DataPanel::addPin(OpenFile& file, const QString& title)
{
    Pin& added = *m_pins.emplace_back(std::make_unique<Pin>());
    added.file = &file;
    added.view = new TensorView(m_workspace);
    added.hint = wrappedLabel({}, "muted");
    added.hint->setObjectName("pinHint");
    added.hint->setAlignment(Qt::AlignCenter);
    added.run = pushButton(Tr::tr("Run"), [this, model = &file] { Q_EMIT runRequested(model); });
    added.pages = new QStackedWidget;
    added.pages->addWidget(added.view);
    added.pages->addWidget(
        frame(column({Stretch(), added.hint, row({Stretch(), added.run, Stretch()}), Stretch()}, 10), "page",
              {30, 8, 30, 8}));
    auto* name = new ElidedLabel("title");
    auto* description = new ElidedLabel("muted");
    QWidget* page = frame(column({titleBar(name, description, row({added.view->controls()})), added.pages}));
    name->setFullText(title);
    connect(added.view, &TensorView::renamed, name, &ElidedLabel::setFullText);
    connect(added.view, &TensorView::described, description, &ElidedLabel::setFullText);

    m_tabPages->addWidget(page);
    const int tab = m_tabs->addTab(
        withoutMnemonics(fontMetrics().elidedText(name->text().section(';', 0, 0), Qt::ElideLeft, 180)));
    m_tabs->setTabToolTip(tab, plainToolTip(formatted(Tr::tr("%1 in %2"), name->text(), file.name())));
    QToolButton* close =
        iconButton("close", Tr::tr("Unpin"), [this, page] { unpin(m_tabPages->indexOf(page)); });
    close->setIconSize({12, 12});
    m_tabs->setTabButton(tab, QTabBar::RightSide, close);
    Q_EMIT pinsChanged();
    return added;
}

void DataPanel::pin()
{
    Pin& added = addPin(*m_workspace.selectedFile(), m_name->text());
    added.hasValues = true;
    added.view->takeOver(*m_tensor);
    m_tabs->setCurrentIndex(m_tabs->count() - 1);
}

void DataPanel::unpin(int tab)
{
    QWidget* page = m_tabPages->widget(tab);
    m_tabPages->removeWidget(page);
    page->deleteLater();
    m_pins.erase(m_pins.begin() + tab - 1);
    m_tabs->removeTab(tab);
    m_tabPages->setCurrentIndex(m_tabs->currentIndex());
    Q_EMIT pinsChanged();
}

void DataPanel::fillPinsOf(const OpenFile* file)
{
    for (const auto& each : m_pins) {
        if (each->file == file && !each->hasValues)
            fillPin(*each);
    }
}

void DataPanel::fillPin(Pin& waiting)
{
    const auto explain = [&waiting](const QString& text, bool needsRun = false) {
        waiting.hint->setText(text);
        waiting.run->setVisible(needsRun);
        waiting.pages->setCurrentIndex(1);
        waiting.view->controls()->hide();
    };
    const QString key = waiting.view->state().key;
    const auto show = [=, this, &waiting](const std::optional<Selection>& found) {
        const EntryPtr entry = found ? SelectedValues().of(m_workspace, *found) : nullptr;
        if (!entry && found && found->place.value >= 0 && holdsNetwork(*found->document))
            return explain(waiting.file->run() ? Tr::tr("The last run did not compute this value.")
                                               : Tr::tr("Run the model to see the values on this edge."),
                           true);
        if (!isTensorOrFeed(entry))
            return explain(formatted(Tr::tr("There is no tensor \"%1\"."), key));
        TensorOrigin origin = originOf(*found, entry);
        origin.isEditable = false;
        waiting.hasValues = true;
        waiting.pages->setCurrentIndex(0);
        waiting.view->controls()->show();
        waiting.view->setEntry(entry, origin);
    };
    explain({});
    waiting.finding.start([document = waiting.file->document(),
                           key](const Progress&) { return selectionForKey(document, key); },
                          show, explain);
}

void DataPanel::storeIn(WorkspaceState& state) const
{
    state.values = m_tensor->state();
    for (int tab = 1; tab < m_tabs->count(); ++tab) {
        if (const Pin& each = *m_pins[tab - 1];
            !each.file->path().isEmpty() && state.pins.size() < WorkspaceState::maxPins)
            state.pins.push_back({each.file->path(), each.view->state(), tab == m_tabs->currentIndex()});
    }
}

void DataPanel::restore(const WorkspaceState& state)
{
    m_tensor->setState(state.values);
    followSelection();
    // The same tensor may be pinned twice, but opening a workspace again must not double its pins.
    const std::ptrdiff_t earlier = std::ssize(m_pins);
    for (const PinState& stored : state.pins) {
        OpenFile* file = m_workspace.fileAt(stored.path);
        const auto isSame = [&](const auto& each) {
            return each->file == file && each->view->state().key == stored.view.key;
        };
        if (!file || std::any_of(m_pins.begin(), m_pins.begin() + earlier, isSame))
            continue;
        Pin& added = addPin(*file, stored.view.key);
        added.view->setState(stored.view);
        fillPin(added);
        if (stored.isShown)
            m_tabs->setCurrentIndex(m_tabs->count() - 1);
    }
}

} // namespace netloupe
