"""Frequent names, which tell a column of given names from one of family names.

The lists are model-authored. They count only where a file itself leaves something unsaid.
"""

from classroom.rosters.cells import words

_GIVEN = """
    Aaliyah Aarav Aaron Abdul Abigail Ada Adam Aditya Adrian Agnieszka Ahmed Ahmet Aiden Aisha Alan
    Alba Alejandro Alessandro Alex Alexander Alexandra Alfie Ali Alice Alicia Amanda Amara Amelia
    Amelie Amina Amir Amy Ana Ananya Anders Andrea Andrew Angela Ann Anna Anne Anthony Antonio Aoife
    Aria Arjun Arthur Ashley Astrid Aurora Ava Ayşe Barbara Beatriz Ben Benjamin Beth Bob Brandon
    Brian Bruno Caleb Camila Camille Carl Carla Carlos Carmen Carol Caroline Catherine Charles
    Charlie Charlotte Chiara Chloe Chris Christian Christopher Ciara Claire Clara Connor Daan Daisy
    Dan Daniel Daniela Dave David Diana Diego Dmitri Dylan Eduardo Edward Elena Eli Elias Elif
    Elijah Elizabeth Ella Ellie Emil Emilia Emily Emma Emre Enzo Eric Erik Erin Ethan Eva Eve Evelyn
    Evie Fatima Felix Fernando Finn Fiona Florence Francesca Francesco Francisco Frank Freya Gabriel
    Gabriela George Giovanni Giulia Grace Greta Hana Hanna Hannah Hans Harry Haruto Hassan Helen
    Henry Hiroshi Holly Hugo Ian Ibrahim Ida Ines Ingrid Isaac Isabel Isabella Isla Ivan Ivy Jack
    Jacob Jake Jakub James Jan Jana Jane Jasmine Jason Javier Jayden Jean Jennifer Jessica João Joe
    Johanna John Jonas Jonathan Jorge José Joseph Joshua Juan Jules Julia Julian Julie Justin Kai
    Karen Katarzyna Kate Katie Kayla Kenji Kevin Kofi Kwame Kyle Lara Lars Laura Lauren Layla Léa
    Leah Lena Leo Leon Leonardo Liam Lily Lina Linda Lisa Lorenzo Louis Louise Luca Lucas Lucía Lucy
    Luis Lukas Łukasz Luke Luna Madison Maja Manon Manuel Marco Margaret Maria Mariam Marie Mario
    Mark Marta Martina Mary Mateo Matteo Matthew Max Maya Megan Mehmet Mei Mia Michael Michelle
    Miguel Mike Mila Mohamed Mohammed Muhammad Mustafa Nadia Naomi Natalia Natalie Nathan Niamh
    Nicholas Nicolas Nicole Nina Noah Noor Nora Olga Oliver Olivia Omar Oscar Owen Pablo Patricia
    Patrick Paul Paula Pedro Peter Petr Pierre Piotr Poppy Priya Rachel Rafael Rahul Raj Rebecca
    Richard Robert Rohan Rosa Rose Ruby Ruth Ryan Sakura Sam Samantha Samuel Sanne Santiago Sara
    Sarah Seán Sebastian Sergio Simon Siobhán Sofia Sophia Sophie Stefan Stephanie Stephen Steven
    Susan Sven Theo Thomas Tim Tom Tomás Tyler Valentina Valeria Victor Victoria Wei William Yasmin
    Yuki Yusuf Zachary Zara Zeynep Zoë Zofia
    Александр Алексей Анастасия Анна Дмитрий Екатерина Елена Иван Максим Мария Ольга Сергей
"""

_FAMILY = """
    Adams Allen Álvarez Andersen Anderson Baker Bakker Bauer Becker Bell Bernard Bianchi Brown Byrne
    Campbell Carter Castro Chan Chen Choi Clark Cohen Collins Cook Cooper Costa Cruz Davies Davis
    Demir Díaz Doe Dubois Dupont Durand Edwards Esposito Evans Fernández Ferrari Ferreira Fischer
    Flores García Gómez González Green Gupta Gutiérrez Hall Hansen Harris Hernández Hill Hoffmann
    Huang Hughes Jackson Jansen Jensen Jiménez Johansson Johnson Jones Kaya Khan Kim King Klein Koch
    Kowalska Kowalski Kumar Larsen Lee Lefebvre Leroy Lewis Li Lin Liu López Martínez Meyer Miller
    Mitchell Moore Morales Moreau Moreno Morris Müller Murphy Nelson Nguyen Nielsen Novák Nowak
    Núñez
    O'Brien O'Connor Okafor Oliveira Ortiz Park Parker Patel Pereira Pérez Petit Phillips Ramírez
    Reyes Richter Rivera Roberts Robinson Rodríguez Rogers Romero Rossi Ruiz Russo Sánchez Santos
    Sato Schmidt Schneider Schulz Shah Sharma Silva Singh Smith Souza Stewart Suzuki Tanaka Taylor
    Thompson Torres Tran Turner Wagner Walker Walsh Wang Ward Watson Weber White Williams Wilson
    Wong Wood Wright Wu Yang Yilmaz Young Zhang
    Иванов Иванова Кузнецов Кузнецова Петров Петрова Попов Попова Смирнов Смирнова
"""

GIVEN = frozenset(words(_GIVEN))
FAMILY = frozenset(words(_FAMILY))
AS_SPELLED = frozenset(f"{_GIVEN} {_FAMILY}".lower().split())
