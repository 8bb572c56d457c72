//! The words are model-labelled as pleasant. Any that makes an insult, slang or a hate group's
//! title with some word of the other list is left out, so check each pair when adding one.

use super::Vocabulary;

pub const ENGLISH: Vocabulary = Vocabulary {
    adjectives: "
        Able Agile Airy Alert Amber Amiable Aqua Astral Azure Balmy Beaming Blissful Blithe Bold
        Bouncy Brave Breezy Bright Brisk Bubbly Calm Caring Charming Cheery Chipper Clever Coral
        Cosmic Crystal Curious Dancing Dapper Daring Dashing Dazzling Deft Dreamy Eager Earnest
        Elegant Epic Fabled Fair Fearless Festive Fleet Fluffy Flying Friendly Frosty Gallant
        Gentle Gifted Genial Glad Gleeful Glowing Golden Graceful Handy Happy Hardy Hearty Helpful
        Heroic Honest Hopeful Humming Indigo Jade Jaunty Jazzy Jolly Jovial Joyful Keen Kind
        Lively Loyal Lucky Lunar Magic Mellow Merry Mighty Minty Misty Moonlit Neat Nifty Nimble
        Noble Patient Peaceful Peppy Playful Plucky Polite Quick Radiant Rapid Rosy Royal Serene
        Shiny Smart Smiling Snappy Snowy Snug Soaring Solar Speedy Spry Starry Steady Stellar
        Sturdy Sunny Swift Tidy Trusty Upbeat Valiant Velvet Vivid Warm Wise Witty Zesty Zippy",
    nouns: "
        Acorn Alpaca Apricot Aspen Aurora Badger Bamboo Beacon Bear Bee Berry Birch Biscuit Bison
        Blossom Breeze Brook Captain Cedar Cheetah Cloud Clover Comet Compass Cookie Crane Cricket
        Daisy Deer Dolphin Dove Dragon Eagle Elk Ember Falcon Fawn Fern Finch Firefly Fox Galaxy
        Gazelle Gecko Glider Griffin Hare Hawk Hazel Hedgehog Heron Ibis Iris Jaguar Juniper
        Kestrel Kite Kitten Koala Koi Lantern Lark Leopard Lily Lion Llama Lotus Lynx Mango Maple
        Marmot Meadow Meerkat Meteor Mochi Moon Moose Narwhal Nova Oak Ocelot Orca Orchid Oriole
        Osprey Otter Owl Panda Pebble Pelican Penguin Phoenix Pilot Pine Pixel Planet Pony Poppy
        Puffin Pumpkin Quail Quokka Rabbit Ranger Raven River Robin Rocket Seal Sparrow Sprout
        Star Swan Tiger Toucan Tulip Turtle Voyager Waffle Wallaby Willow Wizard Wolf Wombat Wren",
    joint: " ",
    fancy_joint: "★",
    ornaments: "★ ☆ ♪ ♥ 2 3 5 7 8 9",
};
