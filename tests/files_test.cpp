#include "support/testing.h"

namespace shaderlab {
namespace {

using Files = ProgramTest;

TEST_F(Files, WritingFollowsALinkAndKeepsPermissions) {
    folder_.write("real.json", "old");
    fs::permissions(folder_ / "real.json", fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real.json", folder_ / "link.json");
    writeFile(folder_ / "link.json", "new");
    EXPECT_TRUE(fs::is_symlink(folder_ / "link.json"));
    EXPECT_EQ(folder_.read("real.json"), "new");
    EXPECT_EQ(fs::status(folder_ / "real.json").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Files, AWriteThatRunsOutOfRoomLeavesTheEarlierFileWhole) {
    folder_.write("out.png", "earlier");
    const ProcessResult result =
        runIn(folder_, {"sh", "-c", "trap '' XFSZ; ulimit -f 4; exec \"$0\" trace -o out.png",
                        programPath()});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr("out.png: error: cannot write"));
    EXPECT_EQ(folder_.read("out.png"), "earlier");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder_.path()), {}), 1);
}

TEST_F(Files, AReadOnlyFileIsNotReplaced) {
    fs::permissions(folder_.write("kept.json", "earlier"), fs::perms::owner_read);
    EXPECT_THAT(lab("save -o kept.json").errors, HasSubstr("read-only"));
    EXPECT_EQ(folder_.read("kept.json"), "earlier");
}

TEST_F(Files, NumberedFilesNeverReplaceOneAnother) {
    folder_.write("shot-0001.png", "mine");
    EXPECT_EQ(writeNumberedFile(folder_.path(), "shot", ".png", "a").filename(), "shot-0002.png");
    EXPECT_EQ(folder_.read("shot-0001.png"), "mine");
}

Image gradient(glm::ivec2 size, int channels) {
    Image image(size, channels);
    for (int i = 0; i < size.x * size.y; ++i) {
        const glm::vec2 at = glm::vec2(i % size.x, i / size.x) / glm::vec2(size);
        image.set(i % size.x, i / size.x, {at, 0.25F, 1 - at.x / 2});
    }
    return image;
}

TEST(Images, LosslessFormatsComeBackTheSame) {
    for (const char* name : {"a.png", "a.tga"}) {
        for (const int channels : {3, 4}) {
            EXPECT_EQ(decodeImage(encodeImage(gradient({37, 5}, channels), name)),
                      gradient({37, 5}, channels))
                << name;
        }
    }
}

TEST_F(Files, APngOfSeveralStripsPassesAnotherDecodersChecks) {
    for (const glm::ivec2 size : {glm::ivec2(1000, 700), {341, 1024}}) { // The second fills two.
        const Image image = gradient(size, 3);
        writeImage(folder_ / "a.png", image);
        const ProcessResult result = runIn(
            folder_,
            words("ffmpeg -v warning -y -err_detect crccheck+explode -i a.png -f rawvideo a.rgb"));
        EXPECT_EQ(result.errors, "");
        EXPECT_TRUE(folder_.read("a.rgb") == std::string(image.data.begin(), image.data.end()));
    }
}

TEST(Images, TgaHasTheHeaderThatTheCourseReads) {
    EXPECT_EQ(encodeImage(gradient({300, 2}, 3), "a.tga").substr(0, 18),
              std::string("\0\0\2\0\0\0\0\0\0\0\0\0\x2C\1\2\0\x18\x20", 18));
}

TEST(Images, ATruncatedFileIsAnErrorInEveryFormat) {
    for (const char* name : {"a.png", "a.tga", "a.jpg", "a.hdr"}) {
        const std::string whole = encodeImage(gradient({64, 64}, 3), name);
        EXPECT_EQ(decodeImage(whole).size, glm::ivec2(64));
        for (const std::size_t length : {std::size_t{10}, whole.size() / 2, whole.size() - 40}) {
            EXPECT_NE(errorOf([&] { decodeImage(whole.substr(0, length)); }), "")
                << name << " " << length;
        }
    }
}

TEST(Images, AHeaderPastTheLimitIsRefused) {
    std::string tga = encodeImage(gradient({4, 4}, 3), "a.tga");
    tga[13] = tga[15] = '\x70';
    EXPECT_THAT(errorOf([&] { decodeImage(tga); }), HasSubstr("16384"));
    tga[13] = tga[15] = '\x30';
    EXPECT_THAT(errorOf([&] { decodeImage(tga); }), HasSubstr("ends before"));
}

TEST_F(Files, GreyAndSixteenBitTexturesKeepTheirValues) {
    for (const char* format : {"gray.png", "gray16be.png", "rgb48be.png", "bgr24.bmp"}) {
        const std::string pixels = fs::path(format).stem().string();
        ASSERT_EQ(runIn(folder_, arguments("ffmpeg -v error -f lavfi -i "
                                           "color=0x808080:s=7x3,format=rgb24 -frames:v 1 -pix_fmt",
                                           {pixels, format}))
                      .status,
                  0);
        const Image picture =
            render("--mesh sphere --set view=ambient --set ambient_light=1", {format});
        EXPECT_TRUE(isNear(middleOf(picture), glm::vec3(128 / 255.0F), 0.005F)) << format;
    }
}

TEST(Comparison, FollowsTheDefinitions) {
    Image a({10, 10}, 3);
    Image b = a;
    b.set(0, 0, glm::vec4(10, 0, 0, 255) / 255.0F);
    b.set(1, 0, glm::vec4(2, 0, 0, 255) / 255.0F);
    const Comparison result = compareImages(a, b);
    EXPECT_DOUBLE_EQ(result.match, 0.99);
    EXPECT_DOUBLE_EQ(result.maxError, 10);
    EXPECT_DOUBLE_EQ(result.meanError, 12.0 / 300);
    EXPECT_NEAR(result.psnr, 10 * std::log10(255.0 * 255 / (104.0 / 300)), 1e-9);
    EXPECT_NE(result.heatMap.at(0, 0), result.heatMap.at(1, 0));
}

} // namespace
} // namespace shaderlab
