#include "model/workspace/OpenFile.h"

#include "model/edit/Declarations.h"
#include "model/workspace/Workspace.h"

namespace netloupe {

OpenFile::OpenFile(Workspace& workspace, const DocumentPtr& document)
    : m_workspace(workspace), m_queue(workspace, document)
{
    connect(&m_queue, &EditQueue::changed, this, &OpenFile::followQueue);
    connect(&m_queue, &EditQueue::served, &workspace, &Workspace::requestServed);
    inferShapes();
}

OpenFile::~OpenFile() = default;

bool OpenFile::hasHad(const DocumentPtr& other) const
{
    return other == document() || m_earlier.contains(other);
}

QString OpenFile::label() const
{
    return isModified() ? name() + " •" : name();
}

void OpenFile::followQueue(const DocumentPtr& before, const Selection& selected)
{
    std::erase_if(m_earlier, [](const auto& each) { return each.expired(); });
    m_earlier.insert(before);
    m_run.reset();
    m_fit.reset();
    m_colouring.reset();
    inferShapes();
    Q_EMIT documentChanged(before, selected);
}

void OpenFile::inferShapes()
{
    m_inferred.reset();
    m_inferring.cancel();
    if (!hasLibrary(*document()))
        return;
    m_inferring.start(
        [revision = history().revision, services = m_workspace.services()](const Progress& progress) {
            return checkedByLibrary(revision, services->editSupport(), progress);
        },
        [this](const DocumentPtr& inferred) {
            if (inferred != document()) {
                m_inferred = inferred;
                Q_EMIT m_workspace.shapesInferred(this);
            }
        },
        [this](const QString& message) { Q_EMIT m_workspace.failed(message); });
}

void OpenFile::replaceRunChoices(RunChoices choices)
{
    m_runChoices = std::move(choices);
    Q_EMIT m_workspace.runChoicesReplaced(this);
    Q_EMIT m_workspace.marksChanged(this);
}

std::set<Place> OpenFile::marks() const
{
    std::set<Place> places;
    for (const QString& key : m_runChoices.kept) {
        if (const std::optional<Place> value = findValue(*document(), key))
            places.insert(*value);
    }
    return places;
}

void OpenFile::setMarked(const QString& key, bool marked)
{
    m_runChoices.kept.removeAll(key);
    if (marked)
        m_runChoices.kept << key;
    Q_EMIT m_workspace.marksChanged(this);
}

void OpenFile::setResultChoices(ResultChoices choices)
{
    m_resultChoices = std::move(choices);
    Q_EMIT m_workspace.resultChoicesChanged(this);
}

void OpenFile::setRun(RunResultPtr result, EntryPtr stretched)
{
    m_stretchedPicture = std::move(stretched);
    m_run = std::move(result);
    Q_EMIT m_workspace.runChanged(this);
}

void OpenFile::setFit(std::shared_ptr<const Fit> found)
{
    m_fit = std::move(found);
    Q_EMIT m_workspace.fitChanged(this);
}

void OpenFile::setColouring(NodeColouringPtr chosen)
{
    if (m_colouring != chosen) {
        m_colouring = std::move(chosen);
        Q_EMIT m_workspace.colouringChanged(this);
    }
}

} // namespace netloupe
