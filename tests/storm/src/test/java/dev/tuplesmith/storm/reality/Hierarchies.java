package dev.tuplesmith.storm.reality;

import static dev.tuplesmith.storm.reality.Shape.all;

import dev.tuplesmith.annotations.Open;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;

/** Keys whose values may be of a subclass. */
final class Hierarchies {
  private Hierarchies() {}

  interface Named {}

  static class Animal implements Named {
    String name;
  }

  /** It travels as a nested frame. */
  @StreamSchema
  static final class Dog extends Animal {
    int tricks;
  }

  /** It is no schema, so it is left to Kryo. */
  static final class Cat extends Animal {
    int lives;
  }

  abstract static sealed class Payment {
    long cents;
  }

  static sealed class Card extends Payment {
    String number;
  }

  static final class GiftCard extends Card {
    String giver;
  }

  static final class Cash extends Payment {}

  @StreamSchema
  record OfAnimal(Animal key, long time) {}

  @StreamSchema
  record OfAnyAnimal(Animal key, long time) {}

  @StreamSchema
  record OfAnimals(List<Animal> key, long time) {}

  @StreamSchema
  record OfDogs(List<Dog> key, long time) {}

  @StreamSchema
  record OfDog(Dog key, long time) {}

  @StreamSchema
  record OfCat(Cat key, long time) {}

  @StreamSchema
  record OfNamed(@Open Named key, long time) {}

  @StreamSchema
  record OfAnyObject(Object key, long time) {}

  @StreamSchema
  record OfPayment(Payment key, long time) {}

  @StreamSchema
  record OfCard(Card key, long time) {}

  @StreamSchema
  record OfGiftCard(GiftCard key, long time) {}

  static List<Shape> shapes() {
    return List.of(
        Shape.of(Hierarchies_OfAnimalTuple.SCHEMA, () -> all(named(new Animal()), dog())),
        Shape.of(Hierarchies_OfAnyAnimalTuple.SCHEMA, () -> all(named(new Animal()), dog(), cat())),
        Shape.of(
            Hierarchies_OfAnimalsTuple.SCHEMA,
            () -> all(List.of(named(new Animal()), dog()), List.of(dog()))),
        Shape.of(Hierarchies_OfDogsTuple.SCHEMA, () -> all(List.of(dog()), List.of(new Dog()))),
        Shape.of(Hierarchies_OfDogTuple.SCHEMA, () -> all(dog(), new Dog())),
        Shape.of(Hierarchies_OfCatTuple.SCHEMA, () -> all(cat(), new Cat())),
        Shape.of(Hierarchies_OfNamedTuple.SCHEMA, () -> all(dog(), cat())),
        Shape.of(Hierarchies_OfAnyObjectTuple.SCHEMA, () -> all(dog(), cat(), Scalars.Color.RED)),
        Shape.of(Hierarchies_OfPaymentTuple.SCHEMA, () -> all(new Cash(), new Card(), giftCard())),
        Shape.of(Hierarchies_OfCardTuple.SCHEMA, () -> all(new Card(), giftCard())),
        Shape.of(Hierarchies_OfGiftCardTuple.SCHEMA, () -> all(giftCard(), new GiftCard())));
  }

  private static <A extends Animal> A named(A animal) {
    animal.name = "Rex";
    return animal;
  }

  static Dog dog() {
    Dog dog = named(new Dog());
    dog.tricks = 3;
    return dog;
  }

  static Cat cat() {
    Cat cat = named(new Cat());
    cat.lives = 9;
    return cat;
  }

  private static GiftCard giftCard() {
    GiftCard card = new GiftCard();
    card.cents = 500;
    card.giver = "Ann";
    return card;
  }
}
