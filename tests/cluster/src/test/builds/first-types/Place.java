package sensors;

public record Place(String room, int floor) {}
