#include "widgets/run/RunForm.h"

#include "model/core/Error.h"
#include "model/document/Bundle.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/run/InputRow.h"
#include "widgets/run/RunSettings.h"

#include <QFileInfo>
#include <QMenu>
#include <QPointer>

// What a RunForm does with whole files: bundles of inputs, expectations, test cases and saved runs.
namespace netloupe {

void RunForm::fillMenu(QMenu& menu)
{
    menu.clear();
    const auto addOpener = [&](const QString& text, const std::function<void(const DocumentPtr&)>& use) {
        menu.addAction(text, this, [=, this] {
            if (const QString path =
                    askOpenFile(this, QString(text).remove("…"), m_workspace.services()->openFilters());
                !path.isEmpty())
                m_workspace.openThen(path, [use, self = QPointer(this)](const Selection& opened) {
                    if (self)
                        use(opened.document);
                });
        });
    };
    addOpener(Tr::tr("Take all inputs from a file…"),
              [this](const DocumentPtr& bundle) { useBundle(bundle); });
    std::vector<DocumentPtr> bundles = m_workspace.documents();
    std::erase_if(bundles, [](const DocumentPtr& open) {
        return holdsNetwork(*open) || open->format->is(Format::Pictures) ||
               (open->entries.size() < 2 && open->bundle.empty());
    });
    for (const DocumentPtr& open : bundles)
        menu.addAction(formatted(Tr::tr("Take all inputs from %1"), withoutMnemonics(open->name)), this,
                       [this, open] { useBundle(open); });
    menu.addSeparator();
    const auto check = [this](const DocumentPtr& expected) {
        m_expected = {.path = expected->path, .document = expected};
        m_tolerance = {};
        noteChoices();
        run();
    };
    addOpener(Tr::tr("Check the outputs against a file…"), check);
    for (const DocumentPtr& open : bundles)
        menu.addAction(formatted(Tr::tr("Check the outputs against %1"), withoutMnemonics(open->name)), this,
                       [=] { check(open); });
    if (m_expected.document || !m_expected.path.isEmpty()) {
        const QString name =
            m_expected.document ? m_expected.document->name : QFileInfo(m_expected.path).fileName();
        menu.addAction(formatted(Tr::tr("Stop checking against %1"), withoutMnemonics(name)), this, [this] {
            m_expected = {};
            noteChoices();
        });
    }
    menu.addSeparator();
    addRunLimitActions(menu, this, m_limits, [this] { noteChoices(); });
    menu.addSeparator();
    const RunResultPtr result = m_workspace.runOf(m_document);
    for (const bool all : {false, true}) {
        menu.addAction(all ? Tr::tr("Save the whole run…") : Tr::tr("Save the outputs…"), this,
                       [=, this] {
                           saveTensorsAs(this, m_workspace, all ? "run" : "outputs", !all,
                                         [=, document = m_document](QStringList& warnings) {
                                             return result->entriesToSave(*document, all, false, warnings);
                                         });
                       })
            ->setEnabled(result != nullptr);
    }
}

void RunForm::useBundle(const DocumentPtr& bundle)
{
    m_workspace.tasks().start(
        Tr::tr("Binding inputs"), [self = QPointer(this), bundle, inputs = m_ports.inputs,
                                   defaulted = defaultedInputsOf(*m_document)](const Progress&) {
            const BundleBinding binding = bindBundle(*bundle, inputs, defaulted);
            if (std::ranges::count(binding.entries, nullptr) == std::ssize(inputs) && !inputs.empty())
                fail(Tr::tr("%1 has no tensor named like an input, such as \"%2\"."), bundle->path,
                     inputs[0].value.key);
            return [self, bundle, binding] {
                if (self)
                    self->useBinding(bundle, binding);
            };
        });
}

void RunForm::useBinding(const DocumentPtr& bundle, const BundleBinding& binding)
{
    for (std::size_t i = 0; i < std::min(m_rows.size(), binding.entries.size()); ++i) {
        if (binding.entries[i])
            m_rows[i]->useData({bundle, {}, binding.entries[i]});
    }
    for (const auto& [port, entry] : binding.defaulted)
        addOverride(port.place)->useData({bundle, {}, entry});
}

void RunForm::runTestCase()
{
    m_workspace.tasks().start(
        Tr::tr("Opening the test case"),
        [self = QPointer(this), document = m_document, inputs = m_ports.inputs,
         services = m_workspace.services()](const Progress& progress) {
            const TestCase files = *testCaseOf(*document);
            const DocumentPtr given = files.inputs ? services->openBlob(*document, *files.inputs, progress)
                                                   : services->open(files.path, progress).document;
            const BundleBinding binding = bindBundle(*given, inputs, defaultedInputsOf(*document));
            if (const auto missing = std::ranges::find(binding.entries, nullptr);
                missing != binding.entries.end())
                fail(Tr::tr("%1 has nothing for input %2."), given->path, missing - binding.entries.begin());
            return [self, given, binding,
                    expected =
                        files.inputs ? services->openBlob(*document, *files.expectation, progress) : given] {
                if (!self)
                    return;
                self->useBinding(given, binding);
                self->m_expected = {.document = expected};
                self->m_tolerance = testCaseTolerance;
                self->run();
                // Later runs may have other inputs, which the test case says nothing about.
                self->m_expected = {};
                self->noteChoices();
            };
        });
}

} // namespace netloupe
