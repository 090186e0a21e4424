#include "model/analysis/Verification.h"
#include "model/document/Bundle.h"
#include "model/edit/kinds/Rows.h"
#include "model/input/TensorSpec.h"

namespace netloupe::edit {
namespace {

int parseModelIndex(const QString& word)
{
    return parseValues(ElementType::UInt16, {}, {word}).as<std::uint16_t>()[0];
}

Edit parseReplacement(Words words)
{
    return AddModel{words.sources().open(words[1], true).document, parseModelIndex(words[0])};
}

Edit parseInsertedModel(Words words)
{
    return AddModel{words.sources().open(words[1], true).document, -1, parseModelIndex(words[0])};
}

Edit parseTestCase(Words words)
{
    const Ports ports = portsOf(words.document());
    StoreTestCase testCase;
    for (const bool isInput : {true, false}) {
        const DocumentPtr bundle = words.sources().open(words[isInput ? 0 : 1], true).document;
        for (const EntryPtr& entry : bindBundle(*bundle, isInput ? ports.inputs : ports.outputs).entries) {
            if (entry)
                (isInput ? testCase.inputs : testCase.outputs).push_back(entry->tensor);
        }
    }
    return testCase;
}

} // namespace

std::vector<EditKind> packageRows()
{
    return {
        row<Split, &Split::keys>(
            "split", [](const Split&) { return Tr::tr("Split into a package"); },
            [](const Split& e) { return repeatedFlag("--split", e.keys); },
            {{"split",
              {{"KEY", Tr::tr("Cut at"), Tr::tr("One tensor on each line"), Lines}},
              [](Words w) -> Edit { return Split{w.lines(0)}; },
              Packages,
              Tr::tr("Cut a model into a package of two; repeat it to cut at several tensors"),
              Tr::tr("Split into a package"),
              [](Edit& earlier, Words w) { std::get<Split>(earlier).keys << w[0]; }}}),
        // The journal has its own way to store the model.
        row<AddModel>("add-model",
                      [](const AddModel& e) {
                          return formatted(e.replaces < 0 ? Tr::tr("Add %1")
                                                          : Tr::tr("Replace a model by %1"),
                                           e.from->name);
                      },
                      holdsData,
                      {{"replace-model",
                        {{"INDEX"}, {"FILE"}},
                        parseReplacement,
                        Packages,
                        Tr::tr("Put another model in its place")},
                       {"insert-model",
                        {{"INDEX"}, {"FILE"}},
                        parseInsertedModel,
                        Packages,
                        Tr::tr("Add a model at that index")}}),
        row<MoveModel, &MoveModel::from, &MoveModel::to>(
            "move-model",
            [](const MoveModel& e) { return formatted(Tr::tr("Move model %1 to %2"), e.from, e.to); },
            [](const MoveModel& e) { return flag("--move-model", toText(e.from), toText(e.to)); },
            {{"move-model",
              {{"FROM"}, {"TO", Tr::tr("New position")}},
              [](Words w) -> Edit { return MoveModel{parseModelIndex(w[0]), parseModelIndex(w[1])}; },
              Packages,
              Tr::tr("Give a model another index; the wiring follows"),
              Tr::tr("Move the model")}}),
        row<SetConfig, &SetConfig::name, &SetConfig::text>(
            "set-config", [](const SetConfig& e) { return formatted(Tr::tr("Set %1"), e.name); },
            [](const SetConfig& e) { return flag("--set-config", e.name, e.text); },
            {{"set-config",
              {{"NAME", Tr::tr("Name")}, {"VALUE", Tr::tr("Value"), Tr::tr("Empty to remove it")}},
              [](Words w) -> Edit { return SetConfig{w[0], w[1]}; },
              Packages,
              Tr::tr("A setting of the runtime's configuration; an empty value removes it"),
              Tr::tr("Configure the runtime")}}),
        row<Connect, &Connect::from, &Connect::to>(
            "connect",
            [](const Connect& e) {
                return formatted(Tr::tr("Connect %1 to %2"), toText(e.from), toText(e.to));
            },
            [](const Connect& e) { return flag("--connect", toText(e.from), toText(e.to)); },
            {{"connect",
              {{"M:S:O"}, {"M:S:O"}},
              [](Words w) -> Edit { return Connect{w.port(0), w.port(1)}; },
              Packages,
              Tr::tr("Wire an output to an input")}}),
        row<Disconnect, &Disconnect::from, &Disconnect::to>(
            "disconnect",
            [](const Disconnect& e) {
                return formatted(Tr::tr("Disconnect %1 from %2"), toText(e.from), toText(e.to));
            },
            [](const Disconnect& e) { return flag("--disconnect", toText(e.from), toText(e.to)); },
            {{"disconnect",
              {{"M:S:O"}, {"M:S:O"}},
              [](Words w) -> Edit { return Disconnect{w.port(0), w.port(1)}; },
              Packages,
              Tr::tr("Remove that edge")}}),
        row<SetPackagePort, &SetPackagePort::port, &SetPackagePort::isInput, &SetPackagePort::isListed>(
            "package-port",
            [](const SetPackagePort& e) {
                return e.isInput ? Tr::tr("Change the package's inputs")
                                 : Tr::tr("Change the package's outputs");
            },
            [](const SetPackagePort& e) {
                return flag(e.isInput ? "--package-input" : "--package-output", toText(e.port),
                            yesOrNo(e.isListed));
            },
            {{"package-input",
              {{"M:S:O"}, {"true|false"}},
              [](Words w) -> Edit { return SetPackagePort{w.port(0), true, w.isYes(1)}; },
              Packages,
              Tr::tr("List a model's input among the package's, or not")},
             {"package-output",
              {{"M:S:O"}, {"true|false"}},
              [](Words w) -> Edit { return SetPackagePort{w.port(0), false, w.isYes(1)}; },
              Packages,
              Tr::tr("The same for an output")}}),
        row<StoreTestCase, &StoreTestCase::inputs, &StoreTestCase::outputs>(
            "store-test-case", [](const StoreTestCase&) { return Tr::tr("Store the test case"); }, holdsData,
            {{"store-test-case",
              {{"INPUTS"}, {"OUTPUTS"}},
              parseTestCase,
              Packages,
              Tr::tr("Store two bundles as the package's test case")}}),
    };
}

} // namespace netloupe::edit
