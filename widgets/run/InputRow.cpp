#include "widgets/run/InputRow.h"

#include "model/core/Error.h"
#include "model/input/AudioFit.h"
#include "model/input/Completion.h"
#include "model/input/Generated.h"
#include "model/input/InputCheck.h"
#include "model/tensor/Conversions.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/TableDialog.h"
#include "widgets/run/ConventionList.h"
#include "widgets/run/ImageControls.h"
#include "widgets/run/SequenceControls.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace netloupe {

InputRow::InputRow(Workspace& workspace, Port port, std::size_t position, QWidget* parent)
    : QFrame(parent), m_workspace(workspace), m_port(std::move(port)), m_position(position),
      m_data(workspace), m_sourceButton(pushButton({}, [] {})),
      m_chooseImage(pushButton(Tr::tr("Choose an image…"), [this] { chooseImage(); })),
      m_image(new ImageControls), m_sequence(new SequenceControls(workspace)),
      m_convert(new QCheckBox(Tr::tr("Convert"))), m_asFeed(new QCheckBox(Tr::tr("First axis is a feed"))),
      m_more(wordButton(Tr::tr("Options"), Tr::tr("More options: shape, mean, deviation and BGR"),
                        [this] { updateControls(); })),
      m_status(wrappedLabel()), m_warnings(wrappedLabel()),
      m_readAs(pushButton(
          Tr::tr("Read the table as…"),
          [this] { askHowToReadTable(this, m_workspace, m_data.choice().path); }, "link"))
{
    const auto notify = [this] { Q_EMIT changed(); };
    m_seed = lineEdit(Tr::tr("The seed of the random values"), Tr::tr("seed 0"), notify);
    m_seed->setFixedWidth(fontMetrics().averageCharWidth() * 10);
    m_typed = lineEdit(
        Tr::tr("One value for all, a list of values, a spec such as 2,f32=1,2, or @file:key and Enter"),
        Tr::tr("0.5, or 1, 2, 3, …"), notify);
    m_typed->setObjectName("typedValues");
    m_shape = lineEdit(Tr::tr("Another shape for this input, such as 1,128,128,3 or 1,S"),
                       formatted(Tr::tr("Shape: %1"), dimensionsText(m_port.value).replace(QChar(0xD7), ',')),
                       notify);
    m_shape->setObjectName("inputShape");
    m_convert->setToolTip(
        Tr::tr("Take these as real values, and convert or quantise them as the input needs"));
    m_more->setCheckable(true);
    m_status->setObjectName("inputStatus");
    m_status->hide();
    m_warnings->setObjectName("inputWarnings");
    m_warnings->hide();

    auto* menu = new QMenu(m_sourceButton);
    m_sourceButton->setMenu(menu);
    m_sourceButton->setObjectName("inputSource");
    m_sourceButton->setAccessibleName(formatted(Tr::tr("Source of %1"), m_port.value.key));
    m_sourceButton->setProperty("role", "choice");
    m_sourceButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* name = new ElidedLabel("title");
    name->setFullText(m_port.alias.isEmpty() ? m_port.value.key : m_port.alias);
    auto* type = new ElidedLabel("muted");
    type->setKeptWidth(150);
    type->setFullText(declaredText(m_port.value));
    setProperty("role", "card");
    setLayout(column({row({name, Stretch(), type}), row({m_sourceButton, m_seed, m_more}, 4), m_chooseImage,
                      m_typed, m_image, row({m_convert, m_asFeed, Stretch()}), m_shape, m_sequence, m_status,
                      m_warnings, row({m_readAs, Stretch()})},
                     5));
    layout()->setContentsMargins(8, 6, 8, 8);
    setAcceptDrops(true);
    updateControls();

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    connect(m_image, &ImageControls::changed, this, notify);
    connect(m_sequence, &SequenceControls::changed, this, notify);
    connect(m_more, &QToolButton::clicked, this, notify);
    connect(m_convert, &QCheckBox::clicked, this, notify);
    connect(m_asFeed, &QCheckBox::clicked, this, notify);
    connect(m_typed, &QLineEdit::returnPressed, this, [this] {
        if (m_typed->text().contains('@') && m_port.value.tensor.type != ElementType::String)
            useText(m_typed->text());
    });
    connect(&m_data, &FollowedData::changed, this, &InputRow::followData);
}

void InputRow::setSource(Source source)
{
    if (std::exchange(m_source, source) != source && source == Source::Typed)
        m_convert->setChecked(isQuantized(m_port.value.tensor));
    m_isChosen = true;
    if (m_conventions)
        m_conventions->clear();
    updateControls();
    Q_EMIT changed();
}

void InputRow::offerCarries(std::span<const Port> outputs, const CarryProposal& proposal)
{
    m_sequence->offerCarries(m_port, outputs, proposal);
}

void InputRow::followEachOther(std::span<InputRow* const> rows)
{
    const auto isSound = [](const InputRow* each) {
        return each->m_source == Source::Data && each->m_dataRecipe.isSound();
    };
    const auto isSequence = [](const InputRow* each) {
        InputRecipe data = each->m_source == Source::Data ? each->m_dataRecipe : InputRecipe();
        data.firstAxisIsFeed = each->m_asFeed->isChecked();
        return data.isSequence() || each->m_sequence->hasHop();
    };
    const bool hasSound = std::ranges::any_of(rows, isSound);
    const bool hasSequence = std::ranges::any_of(rows, isSequence);
    for (InputRow* each : rows) {
        each->m_othersAreSequences = hasSequence && !isSequence(each);
        each->updateControls();
        if (each->m_isChosen)
            continue;
        each->m_source = hasSound && takesSampleRate(each->m_port) ? Source::SampleRate
                         : each->m_sequence->carries()             ? Source::Zeros
                                                                   : Source::Random;
        each->updateControls();
    }
}

ConventionList* InputRow::offerConventions()
{
    m_conventions = new ConventionList;
    layout()->addWidget(m_conventions);
    m_conventions->hide();
    connect(m_conventions, &ConventionList::chosen, this, [this](const ImageOptions& options) {
        m_image->setConvention(options);
        Q_EMIT changed();
    });
    return m_conventions;
}

InputChoice InputRow::choice() const
{
    return {.key = m_port.value.key,
            .source = m_isChosen ? m_source : Source::Automatic,
            .data = m_source == Source::Data ? m_data.choice() : DataChoice(),
            .seed = m_seed->text(),
            .values = m_typed->text(),
            .shape = m_shape->text(),
            .convert = m_convert->isChecked(),
            .firstAxisIsFeed = m_asFeed->isChecked(),
            .showsAllOptions = m_more->isChecked(),
            .image = m_image->choice(),
            .sequence = m_sequence->choice()};
}

void InputRow::setChoice(const InputChoice& chosen)
{
    m_isChosen = chosen.source != Source::Automatic;
    m_source = m_isChosen ? chosen.source : Source::Random;
    m_seed->setText(chosen.seed);
    m_typed->setText(chosen.values);
    m_shape->setText(chosen.shape);
    m_convert->setChecked(chosen.convert);
    m_asFeed->setChecked(chosen.firstAxisIsFeed);
    m_more->setChecked(chosen.showsAllOptions);
    m_image->setChoice(chosen.image);
    m_sequence->setChoice(chosen.sequence);
    if (chosen.data.entry)
        m_dataRecipe.setData(*chosen.data.document, chosen.data.entry);
    if (m_source == Source::Data)
        m_data.setChoice(chosen.data);
    updateControls();
    Q_EMIT changed();
}

void InputRow::makeOverride(const QString& title, const std::function<void()>& remove)
{
    static_cast<QVBoxLayout*>(layout())->insertLayout(
        0, row({plainLabel(title, "warning"), Stretch(),
                iconButton("close", Tr::tr("Remove this override"), remove)}));
    setSource(Source::Zeros);
}

bool InputRow::wants(const Entry& media) const
{
    return (media.kind == "image" ? takesImage(m_port.value) : takesSound(m_port.value)) &&
           (m_source == Source::Random ||
            (m_source == Source::Data && m_dataRecipe.entry && m_dataRecipe.entry->kind == media.kind));
}

/// A batch of one is no guess, and dimensions with a name have a field of their own.
bool InputRow::guessesShape() const
{
    return (m_source == Source::Random || m_source == Source::Zeros) &&
           (!m_port.value.hasShape || m_port.value.openDimensions.mid(1).contains("?"));
}

void InputRow::updateControls()
{
    const bool isData = m_source == Source::Data;
    const bool isImage = isData && m_dataRecipe.isImage();
    const bool isSound = isData && m_dataRecipe.isSound();
    const Entry* entry = isData && !isImage && !isSound ? m_dataRecipe.entry.get() : nullptr;
    const Tensor& wanted = m_port.value.tensor;
    const DataChoice& chosen = m_data.choice();
    const QString text = m_source == Source::Random       ? Tr::tr("Random values")
                         : m_source == Source::Zeros      ? Tr::tr("Zeros")
                         : m_source == Source::Typed      ? Tr::tr("Typed values")
                         : m_source == Source::SampleRate ? Tr::tr("The sound's sample rate")
                         : chosen.entry && chosen.document->entries != Entries{chosen.entry} && !isImage
                             ? formatted(Tr::tr("%1 in %2"), chosen.key, m_data.fileName())
                             : m_data.fileName();
    m_sourceButton->setText("  " + withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideMiddle, 200)));
    m_sourceButton->setToolTip(plainToolTip(
        isData ? text : Tr::tr("Choose where this input's values come from, or drop a file here")));
    m_seed->setVisible(m_source == Source::Random);
    const std::optional<ImageLayout> layout = imageLayoutOf(wanted.shape);
    m_chooseImage->setVisible(m_source == Source::Random && layout && wanted.shape.size() > 2 &&
                              std::min(layout->width, layout->height) >= 24);
    m_typed->setVisible(m_source == Source::Typed);
    m_image->setVisible(isImage);
    m_image->showDetails(m_more->isChecked(), m_more->isChecked() || m_guessesAlpha);
    if (m_conventions)
        m_conventions->setVisible(isImage && (!isInteger(wanted.type) || isQuantized(wanted)) &&
                                  (m_more->isChecked() || m_guessesPixelRange || m_image->hasChosenRange()));
    m_sequence->updateControls(
        isSound, isSound || (entry && !entry->feed && (m_more->isChecked() || m_sequence->hasHop())),
        m_othersAreSequences, !m_isChosen);
    m_readAs->setVisible(entry && m_dataRecipe.isUntyped);
    m_convert->setVisible(m_source == Source::Typed
                              ? isQuantized(wanted)
                              : entry && !entry->isRawBytes &&
                                    (entry->tensor.type != wanted.type || isQuantized(entry->tensor)));
    m_convert->setText(m_source == Source::Typed ? Tr::tr("Real values") : Tr::tr("Convert"));
    m_asFeed->setVisible(entry && !entry->feed && !entry->tensor.shape.empty() &&
                         entry->tensor.shape[0] > 1 && entry->tensor.shape != wanted.shape);
    m_shape->setVisible(m_more->isChecked() || !m_shape->text().isEmpty() || guessesShape() ||
                        (isSound && !m_port.value.openDimensions.isEmpty()));
}

InputRecipe InputRow::recipe() const
{
    if (m_source == Source::Data && !m_data.problem().isEmpty())
        throw Error(m_data.problem());
    InputRecipe recipe = m_source == Source::Data ? m_dataRecipe : InputRecipe();
    recipe.spec = parseSpec(m_shape->text());
    recipe.convert = m_convert->isChecked();
    recipe.firstAxisIsFeed = m_source == Source::Data && m_asFeed->isChecked();
    if (recipe.isImage())
        recipe.image = m_image->options();
    m_sequence->applyTo(recipe);
    if (m_source == Source::Zeros) {
        recipe.kind = InputRecipe::Kind::Zeros;
    } else if (m_source == Source::Random) {
        recipe.kind = InputRecipe::Kind::Random;
        const QString seed = m_seed->text().isEmpty() ? "0" : m_seed->text();
        recipe.seed =
            seedForInput(parseValues(ElementType::UInt64, {}, {seed}).as<std::uint64_t>()[0], m_position);
    } else if (m_source == Source::Typed) {
        if (m_typed->text().trimmed().isEmpty() && m_port.value.tensor.type != ElementType::String)
            fail(Tr::tr("Type %1 values, or one for all."), m_port.value.tensor.count());
        if (m_typed->text().contains('@') && m_port.value.tensor.type != ElementType::String)
            fail(Tr::tr("Press Enter to open the file."));
        recipe.setTypedValues(m_typed->text(), reshapedInput(m_port.value, recipe.spec, {}));
    }
    return recipe;
}

void InputRow::showCheck(const InputCheck& check)
{
    m_image->setPreview(check.preview);
    showMessage(m_status, check.error.isEmpty() ? check.note : check.error,
                check.error.isEmpty() ? "muted" : "error");
    m_warningTexts.clear();
    addWarnings(check.warnings);
    m_guessesPixelRange = check.guessesPixelRange;
    m_guessesAlpha = check.guessesAlpha;
    updateControls();
}

void InputRow::addWarnings(const QStringList& warnings)
{
    m_warningTexts << warnings;
    m_warningTexts.removeDuplicates();
    showMessage(m_warnings, (m_warningTexts.size() > 1 ? "• " : "") + m_warningTexts.join("\n• "), "warning");
}

} // namespace netloupe
