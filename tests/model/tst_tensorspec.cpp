#include "tests/support/Suite.h"

#include "model/input/TensorSpec.h"

using namespace netloupe;
using namespace netloupe::test;

class TensorSpecTest : public QObject {
    Q_OBJECT

    /// name|type|dimensions|values, or name|@source
    static QString summary(const InputSpec& input)
    {
        if (!input.source.isEmpty())
            return input.name + "|@" + input.source;
        QStringList dimensions;
        for (const Dimension& dimension : input.spec.dimensions.value_or(std::vector<Dimension>()))
            dimensions << dimension.text();
        QStringList values;
        for (std::int64_t i = 0; input.values && i < input.values->count(); ++i)
            values << input.values->textAt(i);
        return QStringList{input.name, input.spec.type ? toText(*input.spec.type) : "?",
                           input.spec.dimensions ? '[' + dimensions.join(',') + ']' : "?", values.join(' ')}
            .join('|');
    }

private Q_SLOTS:
    void accepts()
    {
        const std::pair<const char*, const char*> rows[] = {
            {"1,3,224,224,f32", "|float32|[1,3,224,224]|"},
            {"1,3", "|?|[1,3]|"},
            {"F32", "|float32|[]|"},
            {"", "|?|?|"},
            {"_,3,u8", "|uint8|[_,3]|"},
            {"N,2*S+1,f16", "|float16|[N,2*S+1]|"},
            {"1+2+3,f32", "|float32|[6]|"},
            {"3*3/2,f32", "|float32|[3]|"},
            {"min(A,B),f32", "|float32|[min(A,B)]|"},
            {"1, 3, f32", "|float32|[1,3]|"},
            {"1x3x8xf32", "|float32|[1,3,8]|"},
            {"Sx40xf32", "|float32|[S,40]|"},
            {"1×96×96×3", "|?|[1,96,96,3]|"},
            {"max_len", "|?|[max_len]|"},
            {"2,bool", "|bool|[2]|"},
            {"1,3,float32", "|float32|[1,3]|"},
            {"1,3,bf16", "|bfloat16|[1,3]|"},
            {"img:1,3,f32", "img|float32|[1,3]|"},
            {"input:0:1,3,f32", "input:0|float32|[1,3]|"},
            {"x:2,2,i32=1,2,3,4", "x|int32|[2,2]|1 2 3 4"},
            {"f32=1.5", "|float32|[]|1.5"},
            {"2,f32=inf, nan", "|float32|[2]|inf nan"},
            {"2,bool=true,false", "|bool|[2]|true false"},
            {"a=b:1,string=x:y", "a=b|string|[1]|x:y"},
            {"@in.pb", "|@in.pb"},
            {"@in.npz:x.npy", "|@in.npz:x.npy"},
            {R"(@C:\d\in.npz:x.npy)", R"(|@C:\d\in.npz:x.npy)"},
            {"onnx::Conv_1:@a:b.npy", "onnx::Conv_1|@a:b.npy"},
        };
        for (const auto& [text, expected] : rows)
            QCOMPARE(summary(parseInput(QString::fromUtf8(text))), QString::fromUtf8(expected));
    }

    void refuses()
    {
        const std::pair<const char*, const char*> rows[] = {
            {"4/0,f32", "division by zero"}, {"-1,3,f32", "Write _"},
            {"1,,f32", "empty dimension"},   {"2,2,f32=1,2,3", "needs 4 values, but there are 3"},
            {"2=1,2", "needs a type"},       {"S,f32=1,2", "needs a numeric shape"},
            {"1,u8=256", "out of range"},    {"3,tdim=1,S", "needs 3 values"},
            {"f32,3", "must come last"},     {"99999999999*99999999999", "too large"},
        };
        for (const auto& row : rows)
            VERIFY_CONTAINS(errorOf([&] { parseInput(row.first); }), row.second);
        VERIFY_CONTAINS(errorOf([] { parseInput(QString(100000, '(')); }), "limit");
    }

    void warnsOfPrecedence()
    {
        VERIFY_CONTAINS(parseSpec("3*3/2,f32").warnings.join(' '), "binds tighter");
        QVERIFY(parseSpec("3*(3/2),f32").warnings.isEmpty());
    }

    void deducesOneDimension()
    {
        Symbols symbols;
        QCOMPARE(shapeForCount(parseSpec("S,3,f32"), 6, symbols), (Shape{2, 3}));
        QCOMPARE(symbols.at("S"), 2);
        const auto errorFor = [](const char* spec, std::int64_t count) {
            Symbols none;
            return errorOf([&] { shapeForCount(parseSpec(spec), count, none); });
        };
        VERIFY_CONTAINS(errorFor("S,3,f32", 7), "multiple of 3");
        VERIFY_CONTAINS(errorFor("S,_,f32", 6), "two unknown");
        VERIFY_CONTAINS(errorFor("S,0,f32", 0), "beside a 0");
    }

    void symbolsAgreeAcrossShapes()
    {
        Symbols symbols;
        bindShape(parseSpec("N,2*S+1"), {4, 17}, symbols);
        QCOMPARE(symbols, (Symbols{{"N", 4}, {"S", 8}}));
        VERIFY_CONTAINS(errorOf([&] { bindShape(parseSpec("S"), {9}, symbols); }), "S=8");
        VERIFY_CONTAINS(errorOf([&] { bindShape(parseSpec("2*T"), {9}, symbols); }), "does not fit");
    }
};

NETLOUPE_SUITE(TensorSpecTest)
#include "tst_tensorspec.moc"
